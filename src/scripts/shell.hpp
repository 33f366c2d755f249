#pragma once

#include <optional>
#include <string>

#include "scripts/command.hpp"

namespace covscope::scripts {

enum class Shell { posix, powershell, cmd, make, tox };

struct ShellText {
    std::string text;
    /// The location of the text's first line.
    Location where;
    std::optional<std::string> folder;
    Shell shell = Shell::posix;
};

/// Adds the commands in the text. It follows `cd`, and knows the variables for the working folder and the checkout.
/// It takes any text, runs nothing, and never throws.
void read_shell(const ShellText& script, ShellCommands& commands);

/// Reads the text as a single word, replacing known variables, as for a CI task's input that no shell splits.
Entry task_input(const Entry& value);

}  // namespace covscope::scripts
