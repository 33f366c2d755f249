#include "definitions/languages/names.hpp"

#include <algorithm>

namespace covscope::definitions {

Definition definition_at(const TokenList& tokens, std::size_t index, Naming naming) {
    return {.naming = naming, .where = {tokens.path(), tokens[index].line}, .name = std::string(tokens[index].text)};
}

std::string title_in(const CodeToken& literal) {
    std::string_view text = literal.raw;
    const std::size_t open = text.find_first_of("\"'`");
    if (open == std::string_view::npos || text.size() < open + 2) {
        return "*";
    }
    const char quote = text[open];
    text = text.substr(open + 1, text.size() - open - 2);
    std::string title;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\\' && i + 1 < text.size()) {
            // Runners differ on how they print a control character or a code point.
            const bool plain = !is_letter(text[++i]);
            title += plain ? text[i] : '*';
            i += text[i] == 'u' ? 4 : 0;
        } else if (quote != '\'' && (text.substr(i, 2) == "${" || text.substr(i, 2) == "#{")) {
            title += '*';
            i = std::min(text.find('}', i), text.size());
        } else {
            title += text[i];
        }
    }
    return title;
}

}  // namespace covscope::definitions
