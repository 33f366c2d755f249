#include "io/ini.hpp"

#include "base/text.hpp"
#include "covscope/base/error.hpp"

namespace covscope::io {

std::string with_plain_spaces(std::string_view text) {
    return replace_all(text, "\u00A0", " ");
}

std::vector<IniSection> parse_ini(const std::string& path, std::string_view text) {
    std::vector<IniSection> sections;
    IniKey* key = nullptr;
    std::size_t key_indent = 0;
    int number = 0;
    const std::string plain = with_plain_spaces(text);
    for (const std::string_view line : lines_of(plain)) {
        ++number;
        const std::string_view content = trim(line);
        const std::size_t indent = line.find_first_not_of(" \t");
        const std::size_t equals = content.find_first_of("=:");
        const bool is_blank = content.empty() || content[0] == '#' || content[0] == ';';
        if (key != nullptr && (is_blank || indent > key_indent)) {
            key->value.append("\n").append(is_blank ? "" : content);
        } else if (is_blank) {
            continue;
        } else if (content[0] == '[' && contains(content, "]")) {
            sections.push_back({std::string(content.substr(1, content.rfind(']') - 1)), number});
            key = nullptr;
        } else if (equals != std::string_view::npos && !sections.empty()) {
            key = &sections.back().keys.emplace_back();
            *key = {std::string(trim(content.substr(0, equals))), std::string(trim(content.substr(equals + 1))),
                    number};
            key_indent = indent;
        } else {
            throw Error({path, number},
                        "not valid INI: expected [section], or key = value below one, but found " + excerpt(content));
        }
    }
    return sections;
}

}  // namespace covscope::io
