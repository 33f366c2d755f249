#include <fmt/core.h>

#include "cli/manual/documents.hpp"
#include "cli/manual/flags.hpp"

namespace covscope::cli {
namespace {

constexpr const char* fish_opening = R"fish(# Generated: covscope manual fish

function __covscope_revisions
    git for-each-ref --format='%(refname:short)' 2>/dev/null
end

function __covscope_word_then_file
    set -l value (commandline -ct | string replace -r -- '^--[^=]*=' '')
    if set -l parts (string split -m 1 -- = $value)
        printf '%s\n' $parts[1]=(__fish_complete_path $parts[2])
    else
        printf '%s\n' $argv
    end
end

complete -c covscope -f
)fish";

std::string fish_quoted(std::string_view text) {
    return "'" + replace_all(replace_all(text, "\\", "\\\\"), "'", "\\'") + "'";
}

std::string fish_action(const Completion& completion) {
    switch (completion.kind) {
        case Completion::Kind::file:
            return " -F";
        case Completion::Kind::folder:
            return " -f -a '(__fish_complete_directories)'";
        case Completion::Kind::revision:
            return " -f -a '(__covscope_revisions)'";
        case Completion::Kind::word:
            return fmt::format(" -f -a '{}'", completion.words);
        case Completion::Kind::word_then_file:
            return fmt::format(" -f -a '(__covscope_word_then_file {})'", completion.words);
        default:
            return " -f";
    }
}

std::string fish_flags(const std::string& condition, const std::vector<Flag>& flags) {
    std::string text;
    for (const Flag& flag : flags) {
        text += "complete -c covscope" + (condition.empty() ? "" : " -n " + fish_quoted(condition));
        if (!is_positional(flag)) {
            text += flag.name.starts_with("--") ? " -l " + flag.name.substr(2) : " -s " + flag.name.substr(1);
            text += (flag.value.empty() ? " -d " : " -r -d ") + fish_quoted(flag.help);
        }
        text += fish_action(completion_for(flag)) + "\n";
    }
    return text;
}

}  // namespace

std::string fish_completions(const Interface& interface) {
    std::string no_command = "not __fish_seen_subcommand_from";
    for (const Command& command : interface.commands) {
        no_command += " " + command.name;
    }
    std::string text = fish_opening + fish_flags("", interface.common) + fish_flags(no_command, interface.alone);
    for (const Command& command : interface.commands) {
        text += fmt::format("\ncomplete -c covscope -n '{}' -a {} -d {}\n{}", no_command, command.name,
                            fish_quoted(command.summary),
                            fish_flags("__fish_seen_subcommand_from " + command.name, flags_to_complete(command)));
    }
    return text;
}

}  // namespace covscope::cli
