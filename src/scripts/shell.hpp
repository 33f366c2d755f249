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

/// Splits shell text into commands and adds them to `commands`. Tracks `cd`, and expands the variables that name the
/// working folder or the checkout. Accepts any text, runs nothing, and never throws.
void read_shell(const ShellText& script, ShellCommands& commands);

/// Reads an input of a CI task. Replaces known variables, but keeps the text as a single word, since no shell splits
/// it.
Entry task_input(const Entry& value);

}  // namespace covscope::scripts
