#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

// What the manual's documents need to know about a flag.
namespace covscope::cli {

bool is_positional(const Flag& flag);
bool is_repeatable(const Flag& flag);
/// The flag as a usage line shows it, such as `--base REV`, `--strict` or `REPORT...`.
std::string flag_usage(const Flag& flag);
/// The flag's help as a sentence, followed by "Required." and "May be repeated." where they apply.
std::string flag_description(const Flag& flag);
/// The arguments that follow a command's name, such as `--expected FILE... [OPTIONS] [REPORT...]`.
std::string command_usage(const Command& command);

/// What a shell should offer as a flag's value or as a positional argument.
struct Completion {
    enum class Kind { no_value, free_text, file, folder, revision, word, word_then_file };

    Kind kind;
    /// The choices, separated by spaces. For `word_then_file`, each ends in `=`.
    std::string words;
};

Completion completion_for(const Flag& flag);
/// The flags for a shell to complete. If a flag takes several values (`--expected a b`), a positional argument is
/// added, since shells treat every value after the first as positional.
std::vector<Flag> flags_to_complete(const Command& command);

}  // namespace covscope::cli
