#pragma once

#include <optional>
#include <string>

#include "scripts/command.hpp"

namespace covscope::scripts {

enum class Shell { posix, powershell, cmd, make, tox };

struct ShellText {
    std::string text;
    /// Of its first line.
    Location where;
    std::optional<std::string> folder;
    Shell shell = Shell::posix;
};

/// Adds the commands in the text. It follows `cd`, and knows the variables for the working folder and the checkout.
/// It takes any text, runs nothing, and never throws.
void read_shell(const ShellText& script, ShellCommands& commands);

/// The text as one word that no shell has split, as in the input of a CI task.
Entry task_input(const Entry& value);

}  // namespace covscope::scripts
