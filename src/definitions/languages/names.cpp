#include "definitions/languages/names.hpp"

#include <algorithm>

namespace covscope::definitions {

Definition definition_at(const TokenList& tokens, std::size_t index, Naming naming) {
    return {.naming = naming, .where = {tokens.path(), tokens[index].line}, .name = std::string(tokens[index].text)};
}

std::size_t line_start(const TokenList& tokens, std::size_t index) {
    // Limit the search, since a minified file is one long line.
    constexpr std::size_t longest_line = 200;
    const std::size_t least = index - std::min(index, longest_line);
    while (index > least && tokens[index].indent < 0) {
        --index;
    }
    return index;
}

std::size_t indented_end(const TokenList& tokens, std::size_t index) {
    const int indent = tokens[line_start(tokens, index)].indent;
    std::size_t i = tokens.after(index);
    while (i < tokens.size() && !tokens[i].closes() && !(tokens[i].is(";") && indent < 0) &&
           (tokens[i].indent < 0 || tokens[i].indent > indent)) {
        i = tokens.after(i);
    }
    return std::min(i, tokens.size());
}

std::size_t declaration_end(const TokenList& tokens, std::size_t name) {
    constexpr int longest_head = 200;
    const int indent = tokens[line_start(tokens, name)].indent;
    std::size_t i = name + 1;
    for (int steps = 0; i < tokens.size() && steps < longest_head; ++steps, i = tokens.after(i)) {
        if (tokens[i].is("{") || tokens[i].is(";")) {
            return tokens.after(i);
        }
        // A Kotlin function such as `fun adds() = check()` has no braces or semicolon, so also stop at the next line
        // that is not indented further.
        if (tokens[i].closes() || (tokens[i].indent >= 0 && tokens[i].indent <= indent)) {
            break;
        }
    }
    return std::min(i, tokens.size());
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
            // Runners differ in how they print a control character or a code point, so such an escape becomes `*`.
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
