#include "scripts/entry.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace covscope::scripts {

Entries untrimmed_parts(const Entry& list, std::string_view separators) {
    Entries parts;
    const std::string_view text = list.text;
    int line = list.where.line;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        const std::string_view part = text.substr(start, end - start);
        if (const std::size_t first = part.find_first_not_of(" \t\r\n"); first != std::string_view::npos) {
            const bool computed = list.computed && part.find_first_of("$%{`") != std::string_view::npos;
            parts.push_back({std::string(part), {list.where.path, line + line_at(part, first) - 1}, computed});
        }
        line += static_cast<int>(std::ranges::count(text.substr(start, end + 1 - start), '\n'));
        start = end + 1;
    }
    return parts;
}

Entries parts_of(const Entry& list, std::string_view separators) {
    Entries parts = untrimmed_parts(list, separators);
    for (Entry& part : parts) {
        part.text = std::string(trim(part.text));
    }
    return parts;
}

Entries parts_of(const Entries& lists, std::string_view separators) {
    Entries parts;
    for (const Entry& list : lists) {
        append(parts, parts_of(list, separators));
    }
    return parts;
}

std::string shown(const Entry& entry) {
    return replace_all(replace_all(trim(entry.text), checkout_root, "<root>"), "\n", " ");
}

std::string in_checkout(std::string_view path) {
    return std::string(checkout_root).append(path.empty() ? "" : "/").append(path);
}

}  // namespace covscope::scripts
