#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

// The documents that are generated from the commands' flags and the rule table.
namespace covscope::cli {

/// All of covscope's commands and flags, from which the man page, completions and references are generated.
struct Interface {
    std::vector<Command> commands;
    /// The flags that every command takes, `--help` among them.
    std::vector<Flag> common;
    /// The flags that work only without a command.
    std::vector<Flag> alone;
};

std::string man_page(const Interface& interface);
std::string bash_completions(const Interface& interface);
std::string zsh_completions(const Interface& interface);
std::string fish_completions(const Interface& interface);
std::string command_reference(const Interface& interface);
std::string rule_reference(const Interface& interface);

/// The arguments that `covscope manual` takes.
Strings document_kinds();

}  // namespace covscope::cli
