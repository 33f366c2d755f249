#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "scripts/entry.hpp"

namespace covscope::scripts {

/// One command of a script, with the shell's quoting removed.
struct ShellCommand {
    Entries words;
    /// The repository folder that the command runs in. Nothing if that is unknown, as when the script computes it.
    std::optional<std::string> folder;
    /// The file that `>` redirects the command's output to.
    std::string output;

    const Location& where() const { return words.front().where; }
};

using ShellCommands = std::vector<ShellCommand>;

/// The commands that run one of these programs, each trimmed to start with the program. The program may be written with
/// a folder or `.exe`, after a launcher such as `npx`, or as a variable named after it. `programs` are in lower case.
ShellCommands runs_of(const ShellCommands& commands, Words programs);

/// The value of each use of these options, written as `--name value`, `--name=value` or, for a short one, `-nvalue`.
Entries option_values(const ShellCommand& command, Words options);
/// As `option_values`, for options that take all the words up to the next option.
Entries greedy_values(const ShellCommand& command, Words options);

/// The command's operands: the words that are neither options nor option values. `takes_a_value` matches the options
/// that are followed by a value.
Entries operands_of(const ShellCommand& command, const Regex& takes_a_value);

/// Cuts the command off at its first operand. If a tool runs another program, this keeps the tool's own options and
/// drops the other program's command line.
ShellCommand own_part(ShellCommand command, const Regex& takes_a_value, std::size_t first_option = 1);

/// Returns the command's unknown options, without their values. An option is known if the regex `known` matches its
/// whole name.
Entries unknown_options(const ShellCommand& command, const Regex& known);

/// Keeps only the last value. Use this if repeating an option overrides its earlier values.
Entries last_of(Entries values);

/// Finds the words that start with one of `prefixes`, such as `-filter:`, and returns the rest of each word. Letter
/// case is ignored.
Entries prefixed_values(const ShellCommand& command, Words prefixes);

/// The repository path that an argument names. Nothing if it cannot be known, or lies outside the repository.
std::optional<std::string> path_from(const std::optional<std::string>& folder, const Entry& argument);

}  // namespace covscope::scripts
