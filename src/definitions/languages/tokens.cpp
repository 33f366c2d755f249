#include "definitions/languages/tokens.hpp"

#include <algorithm>
#include <utility>

#include "base/paths.hpp"
#include "sources/lexer.hpp"

namespace covscope::definitions {
namespace {

/// The token at the start of `code`. `bare` is the same text with its literals blanked.
Token token_at(std::string_view code, std::string_view bare, bool backtick_names, std::size_t& length) {
    if (backtick_names && code.starts_with('`')) {
        const std::string_view quote = code.starts_with("``") ? "``" : "`";
        const std::size_t end = code.substr(0, code.find('\n')).find(quote, quote.size());
        if (end != std::string_view::npos) {
            length = end + quote.size();
            return {.kind = Token::Kind::word, .text = code.substr(quote.size(), end - quote.size())};
        }
    }
    if (is_space(bare.front())) {
        const auto blank = static_cast<std::size_t>(std::ranges::find_if_not(bare, is_space) - bare.begin());
        const std::string_view literal = trim(code.substr(0, blank));
        length = literal.size();
        return {.kind = Token::Kind::literal, .text = literal};
    }
    const auto word = static_cast<std::size_t>(std::ranges::find_if_not(bare, is_word) - bare.begin());
    length = word > 0 ? word : code.starts_with("=>") || code.starts_with("::") ? 2 : 1;
    return {.kind = word > 0 ? Token::Kind::word : Token::Kind::symbol, .text = code.substr(0, length)};
}

}  // namespace

Tokens::Tokens(std::string path, std::string_view text)
    : path_(std::move(path)), code_(sources::code_only(path_, text)) {
    const std::string bare = sources::code_only(path_, text, sources::Literals::blanked);
    const bool backtick_names = one_of(extension_of(path_), {".kt", ".kts", ".scala", ".fs", ".fsx"});
    int line = 1;
    int indent = 0;
    for (std::size_t i = 0, length = 1; i < code_.size(); i += length) {
        if (is_space(code_[i])) {
            line += code_[i] == '\n' ? 1 : 0;
            indent = code_[i] == '\n' ? 0 : indent + (indent >= 0 ? 1 : 0);
            length = 1;
            continue;
        }
        Token token =
            token_at(std::string_view(code_).substr(i), std::string_view(bare).substr(i), backtick_names, length);
        token.line = line;
        token.indent = std::exchange(indent, -1);
        token.close = tokens_.size();
        line += static_cast<int>(std::ranges::count(token.text, '\n'));
        tokens_.push_back(token);
    }
    pair_brackets();
}

// Each kind of bracket pairs on its own, so that a stray one, as between `#if` branches, spoils little.
void Tokens::pair_brackets() {
    for (const std::string_view pair : {"()", "[]", "{}"}) {
        std::vector<std::size_t> open;
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            const char symbol = tokens_[i].kind == Token::Kind::symbol ? tokens_[i].text[0] : ' ';
            if (symbol == pair[0]) {
                open.push_back(i);
            } else if (symbol == pair[1] && !open.empty()) {
                tokens_[open.back()].close = i;
                open.pop_back();
            }
        }
    }
}

Strings Tokens::dotted_name(std::size_t& index) const {
    Strings words;
    while ((*this)[index].is_word()) {
        words.emplace_back((*this)[index++].text);
        const Token& next = (*this)[index];
        if (!next.is(".") && !next.is("::") && !next.is("\\")) {
            break;
        }
        ++index;
    }
    return words;
}

Definition Tokens::definition_at(std::size_t index, Naming naming) const {
    const Token& token = (*this)[index];
    return {.naming = naming, .where = {path_, token.line}, .name = std::string(token.text)};
}

std::string title_in(const Token& literal) {
    std::string_view text = literal.text;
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
