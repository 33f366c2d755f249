#include "manifests/packages/go_mod.hpp"

#include <algorithm>
#include <optional>

#include "covscope/base/error.hpp"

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

}  // namespace covscope::manifests
