#include "sources/cmake.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "definitions/languages/languages.hpp"

namespace covscope::definitions {
namespace {

struct CmakeStep : sources::CmakeCommand {
    /// For a `foreach`, `function` or `macro`: the distance, in commands, to its matching end command.
    std::size_t reach = 0;
};

using CmakeSteps = std::span<const CmakeStep>;

std::vector<CmakeStep> cmake_steps(std::string_view text) {
    std::vector<CmakeStep> steps;
    std::vector<std::size_t> open_blocks;
    for (sources::CmakeCommand& command : sources::parse_cmake(text)) {
        if (one_of(command.name, {"foreach", "function", "macro"})) {
            open_blocks.push_back(steps.size());
        } else if (!open_blocks.empty() && command.name == "end" + steps[open_blocks.back()].name) {
            steps[open_blocks.back()].reach = steps.size() - open_blocks.back();
            open_blocks.pop_back();
        }
        steps.push_back({std::move(command)});
    }
    return steps;
}

/// Finds a CMake script's tests by evaluating its lists, loops and functions. Every branch of an `if` is taken, since a
/// test behind a condition is still defined. `*` stands for a value that is known only when CMake runs.
class CmakeScript {
public:
    CmakeScript(const std::string& path, TestOutline& outline) : path_(path), outline_(outline) {}

    void run(CmakeSteps commands, std::size_t depth) {
        for (std::size_t i = 0; i < commands.size() && depth < deepest_scope && steps_ < most_script_steps;
             i += commands[i].reach + 1) {
            const CmakeStep& command = commands[i];
            const Strings words = expanded(command.arguments);
            steps_ += 1 + words.size();
            const CmakeSteps body = commands.subspan(i + 1, std::max<std::size_t>(command.reach, 1) - 1);
            conditions_ += static_cast<int>(command.name == "if") - static_cast<int>(command.name == "endif");
            if (words.empty()) {
                continue;
            }
            if (command.name == "foreach") {
                for (const std::string& item : loop_items(words)) {
                    variables_[words[0]] = {item};
                    run(body, depth + 1);
                }
            } else if (one_of(command.name, {"function", "macro"})) {
                functions_[lower(words[0])] = {Strings(words.begin() + 1, words.end()), body};
                // Run the body once with unknown arguments, since other files may call the function.
                call(functions_[lower(words[0])], Strings(words.size() - 1, "*"), 0, depth);
            } else {
                perform(command, words, depth);
            }
        }
    }

private:
    struct Function {
        Strings parameters;
        CmakeSteps body;
    };

    std::string substituted(std::string_view argument) const {
        constexpr std::size_t longest_value = 1 << 16;
        std::string text;
        std::vector<std::size_t> open;
        for (std::size_t i = 0; i < argument.size() && text.size() < longest_value; ++i) {
            if (argument.substr(i, 2) == "${") {
                open.push_back(text.size());
                ++i;
            } else if (argument[i] == '}' && !open.empty()) {
                const auto found = variables_.find(text.substr(open.back()));
                text.resize(open.back());
                text += found == variables_.end() ? "*" : join(found->second, ";");
                open.pop_back();
            } else {
                text += argument[i];
            }
        }
        return text;
    }

    Strings expanded(const std::vector<sources::CmakeArgument>& arguments) const {
        Strings words;
        for (std::size_t i = 0; i < arguments.size() && words.size() < most_script_steps; ++i) {
            if (arguments[i].is_bracketed) {
                words.push_back(arguments[i].text);
                continue;
            }
            const std::string text = substituted(arguments[i].text);
            for (const std::string_view word : split(text, ";")) {
                words.emplace_back(word);
            }
        }
        return words;
    }

    Strings loop_items(const Strings& words) const {
        if (words.size() < 2 || words[1] != "IN") {
            return words.size() > 1 && words[1] == "RANGE" ? Strings{"*"} : Strings(words.begin() + 1, words.end());
        }
        Strings items;
        bool are_lists = false;
        for (const std::string& word : std::span(words).subspan(2)) {
            if (one_of(word, {"LISTS", "ITEMS"})) {
                are_lists = word == "LISTS";
            } else if (items.size() < most_script_steps) {
                const auto list = variables_.find(word);
                append(items, !are_lists ? Strings{word} : list != variables_.end() ? list->second : Strings{"*"});
            }
        }
        return items;
    }

    /// Evaluates a call of a CMake function. Returns whether the call defined a test with a fully known name, meaning a
    /// name without `*`. If `line` is not 0, it becomes the line number of every test that the call defines.
    bool call(const Function& function, const Strings& arguments, int line, std::size_t depth) {
        const std::size_t named = std::min(function.parameters.size(), arguments.size());
        for (std::size_t i = 0; i < named; ++i) {
            variables_[function.parameters[i]] = {arguments[i]};
        }
        variables_["ARGN"].assign(arguments.begin() + static_cast<std::ptrdiff_t>(named), arguments.end());
        const std::size_t first = outline_.size();
        run(function.body, depth + 1);
        for (std::size_t i = first; i < outline_.size() && line > 0; ++i) {
            outline_[i].where.line = line;
        }
        return std::any_of(outline_.begin() + static_cast<std::ptrdiff_t>(first), outline_.end(),
                           [](const Definition& test) { return !contains(test.name, "*"); });
    }

    void assign(const std::string& name, std::span<const std::string> values, bool appends) {
        Strings& list = variables_[name];
        // Inside an `if`, keep a list's old items as well as the new ones, since CMake may not take the branch.
        if (!appends && (conditions_ == 0 || list.size() < 2)) {
            list.clear();
        }
        list.insert(list.end(), values.begin(), values.end());
    }

    static std::string_view part_of_name(std::string_view file, std::string_view mode) {
        if (mode == "NAME_WE") {
            return file.substr(0, file.find('.'));
        }
        return mode == "NAME" ? file : mode == "NAME_WLE" ? stem_of(file) : "*";
    }

    void perform(const CmakeStep& command, const Strings& words, std::size_t depth) {
        const std::string& name = command.name;
        const auto function = functions_.find(name);
        if (name == "set") {
            assign(words[0], std::span(words).subspan(1), false);
        } else if (name == "list" && words.size() > 2 && one_of(words[0], {"APPEND", "PREPEND"})) {
            assign(words[1], std::span(words).subspan(2), true);
        } else if (name == "get_filename_component" && words.size() > 2) {
            variables_[words[0]] = {std::string(part_of_name(file_name(words[1]), words[2]))};
        } else if (name == "string" && words.size() == 5 && words[0] == "REPLACE") {
            variables_[words[3]] = {replace_all(words[4], words[1], words[2])};
        } else if (name == "set_tests_properties" || (name == "set_property" && words[0] == "TEST")) {
            note_skips(words);
        } else if (function != functions_.end() && call(Function(function->second), words, command.line, depth)) {
            return;
        } else if (contains(name, "test") && !one_of(name, {"gtest_discover_tests", "gtest_add_tests"})) {
            // The test's name is the first argument of `add_test`, and of a project's own wrappers around `add_test`.
            const std::string& test = words[words[0] == "NAME" && words.size() > 1 ? 1 : 0];
            if (places_.try_emplace(test, outline_.size()).second) {
                outline_.push_back({.where = {path_, command.line}, .name = test});
            }
        }
    }

    void note_skips(const Strings& words) {
        const auto skips = [](const std::string& word) { return word == "DISABLED" || word.starts_with("SKIP_"); };
        const auto property = std::ranges::find_if(words, skips);
        for (auto word = words.begin(); property != words.end() && word != property; ++word) {
            if (const auto place = places_.find(*word); place != places_.end()) {
                outline_[place->second].skipped = true;
            }
        }
    }

    const std::string& path_;
    TestOutline& outline_;
    std::map<std::string, Strings> variables_;
    std::map<std::string, Function> functions_;
    /// Each test's index in the outline. Two branches of an `if` may define the same test, which is added only once.
    std::map<std::string, std::size_t> places_;
    int conditions_ = 0;
    std::size_t steps_ = 0;
};

}  // namespace

void outline_cmake(const std::string& path, std::string_view text, TestOutline& outline) {
    CmakeScript(path, outline).run(cmake_steps(text), 0);
}

}  // namespace covscope::definitions
