#include "manifests/packages/go_files.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "covscope/base/error.hpp"
#include "manifests/packages/tokens.hpp"
#include "sources/go.hpp"

namespace covscope::manifests {

std::vector<GoDirective> parse_go_directives(const std::string& path, std::string_view text) {
    std::vector<GoDirective> directives;
    std::optional<GoDirective> block;
    int number = 0;
    for (const std::string_view whole_line : lines_of(text)) {
        ++number;
        const std::string_view line = trim(whole_line.substr(0, whole_line.find("//")));
        const auto words = split(line, " \t\"`()");
        if (block && line == ")") {
            block.reset();
        } else if (words.empty()) {
            continue;
        } else if (block) {
            directives.push_back({block->verb, std::string(words[0]), number});
        } else if (line.ends_with('(')) {
            block = GoDirective{.verb = std::string(words[0]), .line = number};
        } else if (words.size() > 1 && std::ranges::all_of(words[0], is_letter)) {
            directives.push_back({std::string(words[0]), std::string(words[1]), number});
        } else if (!line.ends_with(')')) {
            throw Error({path, number}, excerpt(line) + " is not a directive with a value");
        }
    }
    if (block) {
        throw Error({path, block->line}, "the block that starts here never ends; the file may be cut short");
    }
    return directives;
}

bool holds_in_usual_go_build(std::string constraint) {
    /// Terms joined by `&&`, in alternatives joined by `||`.
    struct Group {
        bool negated = false;
        bool earlier_alternative = false;
        bool all_terms = true;

        bool holds() const { return (earlier_alternative || all_terms) != negated; }
    };
    for (const std::string symbol : {"(", ")", "!", "||"}) {
        constraint = replace_all(constraint, symbol, fmt::format(" {} ", symbol));
    }
    std::vector<Group> open(1);
    bool negated = false;
    for (const std::string_view word : split(constraint, " &")) {
        if (word == "(") {
            open.push_back({negated});
        } else if (word == ")" && open.size() > 1) {
            const bool holds = open.back().holds();
            open.pop_back();
            open.back().all_terms &= holds;
        } else if (word == "||") {
            open.back().earlier_alternative |= std::exchange(open.back().all_terms, true);
        } else if (word != "!") {
            const bool is_set = one_of(word, {"linux", "unix", "amd64", "cgo", "gc"}) || word.starts_with("go1.");
            open.back().all_terms &= is_set != negated;
        }
        negated = word == "!";
    }
    return open.front().holds();
}

GoHeader parse_go_header(std::string_view path, std::string_view text) {
    const std::string_view front = text.substr(0, text.find("\nfunc "));
    const std::vector<Token> all = tokens_of(path, front);
    GoHeader header{.constraint = sources::go_constraint(path, front)};
    if (all.size() > 1 && all[0].is("package")) {
        header.package = all[1].text;
    }
    const auto declaration = std::ranges::find_if(
        all, [](const Token& token) { return token.is("const") || token.is("type") || token.is("var"); });
    header.imports = strings_among({all.begin(), declaration});
    return header;
}

}  // namespace covscope::manifests
