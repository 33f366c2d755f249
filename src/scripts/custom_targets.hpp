#pragma once

#include <string>

#include "scripts/command.hpp"

namespace covscope::scripts {

/// Adds each `COMMAND` of `add_custom_target` and `add_custom_command`. Without a `WORKING_DIRECTORY` it runs in a
/// build folder, so its folder is unknown.
void read_custom_targets(const std::string& path, const std::string& text, ShellCommands& commands);

}  // namespace covscope::scripts
