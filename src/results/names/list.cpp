#include <algorithm>

#include "base/paths.hpp"
#include "base/text.hpp"
#include "results/read.hpp"
#include "results/sniff.hpp"

namespace covscope::results {

std::optional<NameSet> read_name_list(const std::string& path, std::string_view text) {
    const bool binary = std::ranges::any_of(text, [](char c) { return c > '\0' && c < ' ' && !is_space(c); });
    // A tool that fails may write an error message or `null` to its JSON or XML file. That is not a list of names.
    const bool misnamed = one_of(extension_of(path), {".json", ".sarif", ".xml"}) && !trim(text).empty();
    if (binary || misnamed || starts_as_json(text) || trim(text).starts_with('<')) {
        return std::nullopt;
    }
    NameSet set{.path = path, .format = "list"};
    // Accept NUL as a separator too, since `git diff -z` and `find -print0` end each name with it.
    std::string lines(text);
    std::ranges::replace(lines, '\0', '\n');
    int line = 0;
    for (const std::string_view content : lines_of(lines)) {
        ++line;
        const std::string_view name = trim(content);
        if (!name.empty() && !name.starts_with("# ") && name != "#") {
            set.entries.push_back(
                {.name = std::string(name.starts_with("./") ? name.substr(2) : name), .job = path, .line = line});
        }
    }
    return set;
}

}  // namespace covscope::results
