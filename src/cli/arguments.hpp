#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace covscope::cli {

/// Either the command to run, or the help or version text that was asked for.
struct CommandLine {
    const Command* command = nullptr;
    std::string text;
};

/// Parses the command line, and stores each flag's value in that flag's `target`. Throws an Error of kind `usage`.
CommandLine parse_arguments(const Strings& arguments, const std::vector<Command>& commands, CommonOptions& common);

}  // namespace covscope::cli
