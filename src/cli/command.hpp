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

/// One flag or positional argument. Parsing, `--help`, the manual and completions all come from these.
struct Flag {
    /// `--base`, `-C`, or a positional argument's name such as `REPORT`.
    std::string name;
    /// What its value is called, such as `REV`. Empty for a switch or a positional argument.
    std::string value;
    std::string help;
    /// `Strings` makes a flag repeatable.
    std::variant<bool*, std::optional<std::string>*, std::optional<std::size_t>*, std::optional<double>*, Strings*>
        target;
    bool required = false;
    /// One use takes several values, as from a shell's glob.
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
    /// The function also owns the options that the flags point to.
    std::function<Result(const audit::Options&)> run;
};

/// The flags that every command takes.
struct CommonOptions : audit::Options {
    std::optional<std::string> format;
    Strings outputs;
};

std::vector<Flag> common_flags(CommonOptions& options);
/// In the order of `--help`.
std::vector<Command> all_commands();

Command manual_command();

}  // namespace covscope::cli
