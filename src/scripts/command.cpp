#include "scripts/command.hpp"

#include <algorithm>
#include <iterator>

#include "base/paths.hpp"

namespace covscope::scripts {
namespace {

std::string program_named(const Entry& word) {
    std::string name = lower(word.text.substr(word.text.find_last_of("/\\") + 1));
    std::erase_if(name, [](char c) { return contains("$%{}()@", std::string_view(&c, 1)); });
    for (const std::string_view suffix : {".exe", ".dll", ".cmd", ".js", "_path", "_bin", "_exe"}) {
        if (name.ends_with(suffix)) {
            name.resize(name.size() - suffix.size());
        }
    }
    // Recognise llvm-cov under its other names: Debian's `llvm-cov-14`, and the variable `LLVM_COV` of build scripts.
    return name.starts_with("llvm-cov-") || name == "llvm_cov" ? "llvm-cov" : name;
}

/// Whether the word is a command such as `echo` or `install`. A tool's name after such a command is only an argument:
/// `apt install lcov` does not run lcov.
bool takes_names(const Entry& word) {
    return one_of(lower(word.text), {"echo", "@echo", "printf", "write-host", "install", "add", "which", "command",
                                     "type", "rm", "mkdir", "cd", "make", "rem"});
}

/// Whether the next word names a report format. In `--reporter lcov`, for example, `lcov` is a format and not the
/// program lcov.
bool takes_a_format(const Entry& word) {
    static const Regex option("coverage|-[rtof]|--out|-.*(?:format|reporter|type)s?", true);
    return option.matches_whole(word.text);
}

}  // namespace

ShellCommands runs_of(const ShellCommands& commands, Words programs) {
    ShellCommands runs;
    for (const ShellCommand& command : commands) {
        const Entries& words = command.words;
        for (auto word = words.begin(); word != words.end() && !takes_names(*word); ++word) {
            if (one_of(program_named(*word), programs) &&
                (word == words.begin() || !takes_a_format(*std::prev(word)))) {
                runs.push_back({Entries(word, words.end()), command.folder, command.output});
                break;
            }
        }
    }
    return runs;
}

Entries option_values(const ShellCommand& command, Words options) {
    Entries values;
    for (std::size_t i = 1; i < command.words.size(); ++i) {
        const Entry& word = command.words[i];
        for (const std::string_view option : options) {
            if (!word.text.starts_with(option)) {
                continue;
            }
            const std::string rest = word.text.substr(option.size());
            if (rest.empty() && i + 1 < command.words.size() && !command.words[i + 1].text.starts_with('-')) {
                values.push_back(command.words[i + 1]);
            } else if (rest.starts_with('=') || (!rest.empty() && option.size() == 2)) {
                values.push_back({rest.substr(rest.starts_with('=') ? 1 : 0), word.where, word.computed});
            }
        }
    }
    return values;
}

Entries greedy_values(const ShellCommand& command, Words options) {
    Entries values;
    bool is_open = false;
    for (const Entry& word : command.words) {
        if (word.text.starts_with('-')) {
            const std::size_t equals = word.text.find('=');
            is_open = one_of(std::string_view(word.text).substr(0, equals), options);
            if (is_open && equals != std::string::npos) {
                values.push_back({word.text.substr(equals + 1), word.where, word.computed});
            }
        } else if (is_open) {
            values.push_back(word);
        }
    }
    return values;
}

Entries operands_of(const ShellCommand& command, const Regex& takes_a_value) {
    Entries operands;
    for (std::size_t i = 1; i < command.words.size(); ++i) {
        const std::string& word = command.words[i].text;
        if (takes_a_value.matches_whole(word)) {
            ++i;
        } else if (!word.starts_with('-')) {
            operands.push_back(command.words[i]);
        }
    }
    return operands;
}

ShellCommand own_part(ShellCommand command, const Regex& takes_a_value, std::size_t first_option) {
    std::size_t end = first_option;
    while (end < command.words.size() && command.words[end].text.starts_with('-') && command.words[end].text != "--") {
        end += takes_a_value.matches_whole(command.words[end].text) ? 2 : 1;
    }
    command.words.resize(std::min(end, command.words.size()));
    return command;
}

Entries unknown_options(const ShellCommand& command, const Regex& known) {
    Entries unknown;
    for (const Entry& word : command.words) {
        const std::string name = word.text.substr(0, word.text.find_first_of("=:"));
        if (name.size() > 1 && name[0] == '-' && is_letter(name[name[1] == '-' ? 2 : 1]) &&
            !known.matches_whole(name)) {
            unknown.push_back({name, word.where});
        }
    }
    return unknown;
}

Entries last_of(Entries values) {
    values.erase(values.begin(), values.end() - (values.empty() ? 0 : 1));
    return values;
}

Entries prefixed_values(const ShellCommand& command, Words prefixes) {
    Entries values;
    for (const Entry& word : command.words) {
        for (const std::string_view prefix : prefixes) {
            if (iequals(std::string_view(word.text).substr(0, prefix.size()), prefix)) {
                values.push_back({word.text.substr(prefix.size()), word.where, word.computed});
            }
        }
    }
    return values;
}

std::optional<std::string> path_from(const std::optional<std::string>& folder, const Entry& argument) {
    if (argument.computed || (!folder && !is_absolute(argument.text))) {
        return std::nullopt;
    }
    const std::string path = join_path(in_checkout(folder.value_or("")), argument.text);
    if (path == checkout_root) {
        return "";
    }
    return is_under(path, checkout_root) ? std::optional(std::string(below(path, checkout_root))) : std::nullopt;
}

}  // namespace covscope::scripts
