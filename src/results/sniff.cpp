#include "results/sniff.hpp"

#include "base/text.hpp"

namespace covscope::results {

std::string_view xml_root(std::string_view text) {
    for (text = trim(text); text.starts_with("<?") || text.starts_with("<!");) {
        const std::string_view close = text.starts_with("<!--") ? "-->" : ">";
        const std::size_t end = text.find(close);
        text = end == std::string_view::npos ? "" : trim(text.substr(end + close.size()));
    }
    if (!text.starts_with('<')) {
        return {};
    }
    const std::string_view name = text.substr(1, text.find_first_of(" \t\r\n/>") - 1);
    return name.substr(name.find(':') + 1);
}

bool starts_as_json(std::string_view text) {
    text = trim(text);
    if (!text.starts_with('{') && !text.starts_with('[')) {
        return false;
    }
    // Check the next character too, since a list of names may start with a file name such as `[id].tsx` or
    // `{{name}}.py`.
    const std::string_view follows = text.starts_with('{') ? "\"}" : "\"{]";
    const std::string_view rest = trim(text.substr(1));
    return rest.empty() || contains(follows, rest.substr(0, 1));
}

std::set<std::string_view> outer_json_keys(std::string_view text) {
    std::set<std::string_view> keys;
    std::string_view last_string;
    int depth = 0;
    for (std::size_t i = starts_as_json(text) ? text.find('{') : text.size(); i < text.size(); ++i) {
        if (text[i] == '"') {
            const std::size_t start = ++i;
            while (i < text.size() && text[i] != '"') {
                i += text[i] == '\\' ? 2 : 1;
            }
            last_string = text.substr(start, i - start);
        } else if (text[i] == ':' && depth == 1) {
            keys.insert(last_string);
        } else if (text[i] == '{') {
            ++depth;
        } else if (text[i] == '}' && --depth == 0) {
            break;
        }
    }
    return keys;
}

}  // namespace covscope::results
