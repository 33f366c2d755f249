#include "filters/paths.hpp"

#include "base/paths.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "sources/language.hpp"

namespace covscope::filters {

std::string seen_from(std::string_view folder, std::string_view path) {
    std::string steps_up;
    for (; !is_under(path, folder); folder = parent_of(folder)) {
        steps_up += "../";
    }
    return steps_up.append(below(path, folder));
}

std::function<bool(const std::string&)> sources_of(sources::Family family) {
    return [family](const std::string& source) { return sources::belongs_to(source, family); };
}

std::string take_glob_item(std::string_view& glob) {
    const std::size_t close = glob[0] == '[' ? glob.find(']', 2) : std::string_view::npos;
    std::string item(glob.substr(0, close == std::string_view::npos ? 1 : close + 1));
    glob.remove_prefix(item.size());
    if (item.size() > 1) {
        item[1] = item[1] == '!' ? '^' : item[1];
        return item;
    }
    return item == "*" ? "[^/]*" : item == "?" ? "[^/]" : regex_escaped(item);
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

}  // namespace covscope::filters
