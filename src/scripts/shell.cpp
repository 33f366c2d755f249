#include "scripts/shell.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/paths.hpp"

namespace covscope::scripts {
namespace {

constexpr std::size_t longest_variable = 400;

/// The length of the variable or substitution that the text starts with, or 0.
std::size_t variable_length(std::string_view text, Shell shell) {
    text = text.substr(0, longest_variable);
    const auto through = [&](std::string_view closer, std::size_t from) {
        const std::size_t end = text.find(closer, from);
        return end == std::string_view::npos || end > text.find('\n') ? 0 : end + closer.size();
    };
    if (text.starts_with("${{")) {
        return through("}}", 3);
    }
    if (text.starts_with("${") || (shell == Shell::tox && text.starts_with('{'))) {
        return through("}", 1);
    }
    if (text.starts_with("$(")) {
        return through(")", 2);
    }
    if (text.starts_with('`') && shell != Shell::powershell) {
        return through("`", 1);
    }
    if (text.starts_with('%') && shell == Shell::cmd && text.size() > 1 && (is_letter(text[1]) || text[1] == '~')) {
        return text[1] == '~' ? 2 : through("%", 1);
    }
    if (text.size() < 2 || text[0] != '$' || (!is_word(text[1]) && text[1] != '@')) {
        return 0;
    }
    std::size_t end = iequals(text.substr(0, 5), "$env:") ? 5 : 2;
    while (end < text.size() && is_word(text[end])) {
        ++end;
    }
    return end;
}

/// The folders that variables such as `$PWD` and `$PSScriptRoot` expand to.
struct KnownFolders {
    std::optional<std::string> working;
    std::optional<std::string> of_script;
};

std::optional<std::string> variable_value(std::string_view variable, const KnownFolders& folders) {
    std::string name = replace_all(lower(variable), "env:", "");
    std::erase_if(name, [](char c) { return !is_word(c); });
    if (one_of(name, {"githubworkspace", "github_workspace", "ci_project_dir", "buildsourcesdirectory",
                      "systemdefaultworkingdirectory", "travis_build_dir", "gitrevparseshowtoplevel",
                      "cmake_source_dir", "project_source_dir", "top_srcdir", "abs_top_srcdir"})) {
        return in_checkout("");
    }
    if (folders.working && one_of(name, {"pwd", "shellpwd", "curdir", "cd", "toxinidir", "tox_root"})) {
        return in_checkout(*folders.working);
    }
    if (folders.of_script &&
        one_of(name, {"dirname0", "dirnamebash_source0", "psscriptroot", "cmake_current_source_dir",
                      "cmake_current_list_dir", "srcdir", "abs_srcdir"})) {
        return in_checkout(*folders.of_script);
    }
    return std::nullopt;
}

/// If the text starts with a variable, appends it or its known value to the word. Returns the variable's length, or 0.
std::size_t take_variable(std::string_view text, Shell shell, const KnownFolders& folders, Entry& word) {
    const std::string_view variable = text.substr(0, variable_length(text, shell));
    if (!variable.empty()) {
        const auto value = variable_value(variable, folders);
        word.text += value.value_or(std::string(variable));
        word.computed = word.computed || !value;
    }
    return variable.size();
}

class ShellReader {
public:
    ShellReader(const ShellText& script, ShellCommands& commands)
        : script_(script), text_(script.text), line_(script.where.line), folder_(script.folder), commands_(commands) {
        if (script.shell == Shell::make) {
            text_ = replace_all(text_, "$$", "$");
        }
    }

    void read() {
        while (at_ < text_.size()) {
            if (!take_escape() && !take_expansion()) {
                take(text_[at_]);
                ++at_;
            }
        }
        end_command();
    }

private:
    std::string_view rest() const { return std::string_view(text_).substr(at_); }

    Entry& word() {
        if (!in_word_) {
            words_.push_back({"", {script_.where.path, line_}});
            in_word_ = true;
        }
        return words_.back();
    }

    bool take_escape() {
        const char escape = script_.shell == Shell::powershell ? '`' : script_.shell == Shell::cmd ? '^' : '\\';
        if (text_[at_] != escape || at_ + 1 == text_.size()) {
            return false;
        }
        const char next = text_[at_ + 1];
        if (next == '\n') {
            ++line_;
        } else if (quote_ == '\'' || (quote_ == '"' && escape != '`' && !contains("\"\\$`", {&next, 1})) ||
                   (escape == '\\' && is_word(next))) {
            // A backslash before a letter is kept as a path separator, since a CI step that names no shell may run on
            // Windows.
            return false;
        } else {
            word().text += next;
        }
        at_ += 2;
        return true;
    }

    /// Consumes a variable at the current position. CI services, make and tox expand their own variables even inside
    /// single quotes, since they do so before the shell runs.
    bool take_expansion() {
        const bool before_shell = rest().starts_with("${{") || rest().starts_with("$(") ||
                                  script_.shell == Shell::make || script_.shell == Shell::tox;
        if ((quote_ == '\'' && !before_shell) || variable_length(rest(), script_.shell) == 0) {
            return false;
        }
        at_ += take_variable(rest(), script_.shell, {folder_, std::string(parent_of(script_.where.path))}, word());
        return true;
    }

    void take(char c) {
        if (c == '\n') {
            // End any open quote at the line break. An unclosed quote is more likely an apostrophe in a here-document
            // than a coverage filter that spans lines.
            quote_ = 0;
            end_command();
            ++line_;
            folder_ = script_.shell == Shell::make ? script_.folder : folder_;
        } else if (quote_ != 0) {
            take_quoted(c);
        } else if (c == '"' || (c == '\'' && script_.shell != Shell::cmd)) {
            word();
            quote_ = c;
        } else if (c == '#' && !in_word_) {
            at_ = std::min(text_.find('\n', at_), text_.size()) - 1;
        } else if (is_space(c)) {
            in_word_ = false;
        } else if (c == '|' || c == '&' || (c == ';' && !is_inside_list())) {
            end_command();
        } else if (c == '(' || c == ')') {
            take_bracket(c);
        } else {
            word().text += c;
        }
    }

    /// Whether this `;` separates list items rather than commands. In Windows cmd it always separates items. Text such
    /// as `+A;-B` also counts as a list in any other shell: it makes no sense as two commands, so the step probably
    /// runs in cmd after all.
    bool is_inside_list() const {
        return script_.shell == Shell::cmd || (in_word_ && rest().size() > 1 && contains("+-[*", rest().substr(1, 1)));
    }

    void take_quoted(char c) {
        if (c == quote_) {
            quote_ = 0;
        } else {
            word().text += c;
        }
    }

    /// Parentheses make a subshell, so a `cd` inside them is undone at the closing one.
    void take_bracket(char c) {
        end_command();
        if (c == '(') {
            outer_folders_.push_back(folder_);
        } else {
            restore_folder();
        }
    }

    void restore_folder() {
        if (!outer_folders_.empty()) {
            folder_ = outer_folders_.back();
            outer_folders_.pop_back();
        }
    }

    void end_command() {
        in_word_ = false;
        Entries words = std::exchange(words_, {});
        const auto redirection = std::ranges::find_if(words, is_redirection);
        std::string output = redirection != words.end() ? replace_all(words.back().text, ">", "") : "";
        words.erase(redirection, words.end());
        if (words.empty()) {
            return;
        }
        const std::string program = replace_all(lower(words.front().text), "@", "");
        if (one_of(program, {"pushd", "push-location"})) {
            outer_folders_.push_back(folder_);
        }
        if (one_of(program, {"cd", "pushd", "set-location", "push-location"})) {
            folder_ = words.back().text == "-" ? std::nullopt : path_from(folder_, words.back());
        } else if (one_of(program, {"popd", "pop-location"})) {
            restore_folder();
        } else if (!program.starts_with("::")) {
            commands_.push_back({std::move(words), folder_, std::move(output)});
        }
    }

    static bool is_redirection(const Entry& word) { return word.text.starts_with('>') || word.text.starts_with("2>"); }

    const ShellText& script_;
    std::string text_;
    std::size_t at_ = 0;
    int line_;
    char quote_ = 0;
    bool in_word_ = false;
    Entries words_;
    std::optional<std::string> folder_;
    std::vector<std::optional<std::string>> outer_folders_;
    ShellCommands& commands_;
};

}  // namespace

void read_shell(const ShellText& script, ShellCommands& commands) {
    ShellReader(script, commands).read();
}

Entry task_input(const Entry& value) {
    Entry word{.where = value.where};
    for (std::string_view rest = value.text; !rest.empty();) {
        const std::size_t length = take_variable(rest, Shell::posix, {}, word);
        word.text += length == 0 ? rest.substr(0, 1) : "";
        rest.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return word;
}

}  // namespace covscope::scripts
