#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "scripts/entry.hpp"

namespace covscope::scripts {

/// One command of a script, with the shell's quoting taken off.
struct ShellCommand {
    Entries words;
    /// The repository folder that it runs in, unless the script computes that.
    std::optional<std::string> folder;
    /// The file that `>` sends its output to.
    std::string output;

    const Location& where() const { return words.front().where; }
};

using ShellCommands = std::vector<ShellCommand>;

/// The commands that run one of these programs, each cut to start at it. The program may have a folder, `.exe` or a
/// launcher such as `npx` in front, or be a variable of its name. `programs` are in lower case.
ShellCommands runs_of(const ShellCommands& commands, Words programs);

/// The value of each use of these options, written as `--name value`, `--name=value` or, for a short one, `-nvalue`.
Entries option_values(const ShellCommand& command, Words options);
/// The same for an option that takes all the words up to the next option.
Entries greedy_values(const ShellCommand& command, Words options);

/// The words that are neither an option nor the value of one that `takes_a_value` matches.
Entries operands_of(const ShellCommand& command, const Regex& takes_a_value);

/// The command up to its first operand, where what it runs begins with arguments of its own.
ShellCommand own_part(ShellCommand command, const Regex& takes_a_value, std::size_t first_option = 1);

/// The options whose whole names `known` does not match, each without its value.
Entries unknown_options(const ShellCommand& command, const Regex& known);

/// The last of them, for an option that replaces its earlier uses.
Entries last_of(Entries values);

/// What follows any of these prefixes, such as `-filter:`, in any letter case.
Entries prefixed_values(const ShellCommand& command, Words prefixes);

/// The repository path that an argument names, if it can be known and lies inside.
std::optional<std::string> path_from(const std::optional<std::string>& folder, const Entry& argument);

}  // namespace covscope::scripts
