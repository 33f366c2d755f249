#pragma once

#include <optional>
#include <string>

#include "base/text.hpp"
#include "scripts/command.hpp"

namespace covscope::scripts {

/// Globs for the names of the files that may hold commands.
const Strings& script_names();

/// Whether a file with one of the `script_names` really runs commands. Most YAML files are not CI pipelines.
bool is_script(const std::string& path, const std::string& text);
bool is_yaml(const std::string& path);

/// Adds the commands of a script, a Makefile, a CI pipeline or a package.json. A CI task that wraps a coverage tool
/// becomes that tool's command. `run_from` is the folder that a plain script starts in, if that is known. Throws Error
/// for a file that cannot be parsed.
void read_script(const std::string& path, const std::string& text, const std::optional<std::string>& run_from,
                 ShellCommands& commands);

}  // namespace covscope::scripts
