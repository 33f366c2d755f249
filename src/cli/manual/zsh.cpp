#include <fmt/core.h>

#include "cli/manual/documents.hpp"
#include "cli/manual/flags.hpp"

namespace covscope::cli {
namespace {

constexpr const char* zsh_opening = R"zsh(#compdef covscope
# Generated: covscope manual zsh

_covscope_revisions() {
    local -a names=(${(f)"$(git for-each-ref --format='%(refname:short)' 2>/dev/null)"})
    compadd -a names
}

_covscope_word_then_file() {
    if compset -P 1 '*='; then _files; else compadd -S '' -- ${(M)@:#*=}; fi
}

)zsh";

constexpr const char* zsh_closing = R"zsh(
if [[ $funcstack[1] == _covscope ]]; then _covscope "$@"; else compdef _covscope covscope; fi
)zsh";

std::string zsh_quoted(std::string_view text) {
    return "'" + replace_all(text, "'", "'\\''") + "'";
}

std::string zsh_action(const Completion& completion) {
    switch (completion.kind) {
        case Completion::Kind::file:
            return "_files";
        case Completion::Kind::folder:
            return "_files -/";
        case Completion::Kind::revision:
            return "_covscope_revisions";
        case Completion::Kind::word:
            return "(" + completion.words + ")";
        case Completion::Kind::word_then_file:
            return "_covscope_word_then_file " + completion.words;
        default:
            return " ";
    }
}

/// The flag in the syntax of zsh's `_arguments` function.
std::string zsh_specification(const Flag& flag) {
    const Completion completion = completion_for(flag);
    const std::string repeats = is_repeatable(flag) ? "*" : "";
    if (is_positional(flag)) {
        return fmt::format("{}:{}:{}", repeats, flag.name, zsh_action(completion));
    }
    const std::string help = replace_all(replace_all(flag.help, "\\", "\\\\"), "]", "\\]");
    if (completion.kind == Completion::Kind::no_value) {
        return fmt::format("{}[{}]", flag.name, help);
    }
    return fmt::format("{}{}{}[{}]:{}:{}", repeats, flag.name, flag.name.starts_with("--") ? "=" : "+", help,
                       replace_all(flag.value, ":", "\\:"), zsh_action(completion));
}

std::string zsh_specifications(const std::vector<Flag>& flags, std::string_view before_each) {
    std::string text;
    for (const Flag& flag : flags) {
        text.append(before_each).append(zsh_quoted(zsh_specification(flag)));
    }
    return text;
}

}  // namespace

std::string zsh_completions(const Interface& interface) {
    std::string summaries;
    std::string cases;
    for (const Command& command : interface.commands) {
        summaries += "\n        " + zsh_quoted(command.name + ":" + command.summary);
        cases += fmt::format("        {}) _arguments $common{} ;;\n", command.name,
                             zsh_specifications(flags_to_complete(command), " \\\n            "));
    }
    return fmt::format(
        "{}_covscope() {{\n"
        "    local curcontext=$curcontext state state_descr line\n"
        "    local -A opt_args\n"
        "    local -a subcommands=({}\n    )\n"
        "    local -a common=({}\n    )\n"
        "    _arguments -C $common{} ':command:->command' '*::argument:->argument' && return\n"
        "    [[ $state == command ]] && {{ _describe command subcommands; return }}\n"
        "    case $words[1] in\n{}    esac\n"
        "}}\n{}",
        zsh_opening, summaries, zsh_specifications(interface.common, "\n        "),
        zsh_specifications(interface.alone, " "), cases, zsh_closing);
}

}  // namespace covscope::cli
