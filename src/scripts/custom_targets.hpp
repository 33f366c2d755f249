#pragma once

#include <string>

#include "scripts/command.hpp"

namespace covscope::scripts {

/// Adds each `COMMAND` of `add_custom_target` and `add_custom_command`. Without a `WORKING_DIRECTORY` a command runs in
/// a build folder, so its `folder` is left unknown.
void read_custom_targets(const std::string& path, const std::string& text, ShellCommands& commands);

}  // namespace covscope::scripts
