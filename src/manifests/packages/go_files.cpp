#include "manifests/packages/go_files.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "covscope/base/error.hpp"
#include "manifests/packages/token_spans.hpp"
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

GoHeader parse_go_header(std::string_view path, std::string_view text) {
    const std::string_view front = text.substr(0, text.find("\nfunc "));
    const sources::TokenList list(std::string(path), front);
    const Tokens all = list.all();
    GoHeader header{.constraint = sources::go_constraint(path, front)};
    if (all.size() > 1 && all[0].is("package")) {
        header.package = all[1].text;
    }
    const auto declaration = std::ranges::find_if(
        all, [](const CodeToken& token) { return token.is("const") || token.is("type") || token.is("var"); });
    header.imports = strings_among({all.begin(), declaration});
    return header;
}

}  // namespace covscope::manifests
