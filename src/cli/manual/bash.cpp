#include <map>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "cli/manual/documents.hpp"
#include "cli/manual/flags.hpp"

namespace covscope::cli {
namespace {

/// The fixed part of the completion script, which needs no bash-completion package. It calls the generated functions
/// `_covscope_flags` and `_covscope_value`.
constexpr const char* bash_driver = R"bash(
_covscope_words() { mapfile -t COMPREPLY < <(compgen -W "$1" -- "$current"); }

_covscope_paths() {
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen "$1" -- "$current")
}

_covscope_revisions() {
    # Not through compgen -W, which would expand a branch's name as shell code.
    mapfile -t COMPREPLY < <(git for-each-ref --format='%(refname:short)' 2>/dev/null |
        while read -r name; do [[ $name == "$current"* ]] && printf '%q\n' "$name"; done)
}

_covscope_word_then_file() {
    if ((after_word)); then
        _covscope_paths -f
    else
        compopt -o nospace 2>/dev/null
        _covscope_words "$1"
    fi
}

_covscope() {
    local current=${COMP_WORDS[COMP_CWORD]} command='' flag='' after_word=0 i
    for ((i = 1; i < COMP_CWORD; i++)); do
        [[ -z $command && ${COMP_WORDS[i - 1]} != -C && " $_covscope_commands " == *" ${COMP_WORDS[i]} "* ]] &&
            command=${COMP_WORDS[i]}
    done
    # bash makes each = a word of its own, as in --output=json=FILE. Step back over them to the flag.
    i=$((COMP_CWORD - 1))
    [[ $current == = ]] && current='' i=$COMP_CWORD
    if [[ ${COMP_WORDS[i]} == = && ${COMP_WORDS[i - 1]} != -* ]]; then
        after_word=1 i=$((i - 2))
    fi
    ((i > 0)) && [[ ${COMP_WORDS[i]} == = ]] && i=$((i - 1))
    ((i > 0)) && flag=${COMP_WORDS[i]}

    COMPREPLY=()
    if [[ $flag == -* ]] && _covscope_value "$command $flag"; then
        return
    elif [[ $current == -* ]]; then
        _covscope_flags "$command"
    elif [[ -z $command ]]; then
        _covscope_words "$_covscope_commands"
    else
        _covscope_value "$command"
    fi
    return 0
}

complete -F _covscope covscope
)bash";

std::string bash_action(const Completion& completion) {
    switch (completion.kind) {
        case Completion::Kind::file:
            return "_covscope_paths -f";
        case Completion::Kind::folder:
            return "_covscope_paths -d";
        case Completion::Kind::revision:
            return "_covscope_revisions";
        case Completion::Kind::word:
            return fmt::format("_covscope_words '{}'", completion.words);
        case Completion::Kind::word_then_file:
            return fmt::format("_covscope_word_then_file '{}'", completion.words);
        default:
            return ":";
    }
}

/// The `case` branches that complete values: one for each `COMMAND --flag`, and one for `COMMAND` alone, which
/// completes its positional arguments.
std::string bash_value_cases(const std::string& command_pattern, const std::vector<Flag>& flags) {
    std::map<std::string, std::string> actions;
    for (const Flag& flag : flags) {
        const Completion completion = completion_for(flag);
        if (completion.kind != Completion::Kind::no_value) {
            actions[is_positional(flag) ? "" : "' " + flag.name + "'"] = bash_action(completion);
        }
    }
    std::string text;
    for (const auto& [flag_pattern, action] : actions) {
        text += fmt::format("        {}{}) {} ;;\n", command_pattern, flag_pattern, action);
    }
    return text;
}

std::string bash_flag_case(const std::string& command_pattern, const std::vector<Flag>& flags) {
    Strings names;
    for (const Flag& flag : flags) {
        if (!is_positional(flag)) {
            names.push_back(flag.name);
        }
    }
    return fmt::format("        {}) _covscope_words '{}' ;;\n", command_pattern, join(names, " "));
}

}  // namespace

std::string bash_completions(const Interface& interface) {
    Strings names;
    std::string flag_cases;
    std::string value_cases;
    for (const Command& command : interface.commands) {
        names.push_back(command.name);
        flag_cases += bash_flag_case(command.name, followed_by(command.flags, interface.common));
        value_cases += bash_value_cases(command.name, flags_to_complete(command));
    }
    flag_cases += bash_flag_case("*", followed_by(interface.alone, interface.common));
    value_cases += bash_value_cases("*", interface.common) + "        *) return 1 ;;\n";
    return fmt::format(
        "# shellcheck shell=bash\n# Generated: covscope manual bash\n\n_covscope_commands='{}'\n\n"
        "_covscope_flags() {{\n    case $1 in\n{}    esac\n}}\n\n"
        "_covscope_value() {{\n    case $1 in\n{}    esac\n    return 0\n}}\n{}",
        join(names, " "), flag_cases, value_cases, bash_driver);
}

}  // namespace covscope::cli
