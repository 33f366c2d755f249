#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/text.hpp"
#include "covscope/audit/commands.hpp"
#include "covscope/model/result.hpp"

namespace covscope::cli {

/// One flag or positional argument. Parsing, `--help`, the manual and the shell completions are all driven by these
/// definitions.
struct Flag {
    /// `--base`, `-C`, or a positional argument's name such as `REPORT`.
    std::string name;
    /// The placeholder for the flag's value in the help, such as `REV`. Empty for a switch or a positional argument.
    std::string value;
    std::string help;
    /// Where the parsed value is stored. A flag with a `Strings` target may be repeated.
    std::variant<bool*, std::optional<std::string>*, std::optional<std::size_t>*, std::optional<double>*, Strings*>
        target;
    bool required = false;
    /// If true, the flag accepts several values in a row, such as the files that a shell glob expands to.
    bool greedy = false;
};

struct Example {
    std::string command;
    std::string purpose;
};

struct Command {
    std::string name;
    std::string summary;
    std::vector<Flag> flags;
    std::vector<Example> examples;
    /// Runs the command. This function object also owns the variables that the flags' `target`s point to.
    std::function<Result(const audit::Options&)> run;
};

/// The flags that every command takes.
struct CommonOptions : audit::Options {
    std::optional<std::string> format;
    Strings outputs;
};

std::vector<Flag> common_flags(CommonOptions& options);
/// Every command, in the order in which `--help` lists them.
std::vector<Command> all_commands();

Command manual_command();

}  // namespace covscope::cli
