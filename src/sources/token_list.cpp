#include "sources/token_list.hpp"

#include <array>
#include <utility>

#include "sources/language.hpp"
#include "sources/lexer.hpp"

namespace covscope::sources {
namespace {

std::string_view between_quotes(std::string_view literal) {
    constexpr std::string_view quotes = "\"'`";
    const std::size_t first = literal.find_first_not_of(quotes, literal.find_first_of(quotes));
    const std::size_t last = literal.find_last_not_of(quotes, literal.find_last_of(quotes));
    return first == std::string_view::npos || last == std::string_view::npos || last < first
               ? std::string_view()
               : literal.substr(first, last - first + 1);
}

}  // namespace

TokenList::TokenList(std::string path, std::string_view text) : path_(std::move(path)) {
    using enum CodeToken::Kind;
    const bool has_backtick_names = has_trait(path_, Trait::has_backtick_names);
    tokens_.reserve(text.size() / 6);
    for_each_token(path_, text, [&](const Token& token) {
        if (token.kind == Token::Kind::comment || token.kind == Token::Kind::prose) {
            return;
        }
        CodeToken& added = tokens_.emplace_back(
            CodeToken{token.kind == Token::Kind::symbol ? symbol : word, token.text, token.text, token.line});
        if (token.kind == Token::Kind::literal) {
            const bool is_name = has_backtick_names && token.text.starts_with('`');
            const std::size_t ticks = token.text.starts_with("``") ? 2 : 1;
            added.kind = is_name ? word : literal;
            added.text = is_name ? token.text.substr(ticks, token.text.size() - 2 * ticks) : between_quotes(token.text);
        }
        if (token.starts_line) {
            const auto offset = static_cast<std::size_t>(token.text.data() - text.data());
            added.indent = static_cast<int>(offset - (text.substr(0, offset).rfind('\n') + 1));
        }
    });
    pair_brackets();
}

// Each kind of bracket is paired separately, so that a stray one, as between `#if` branches, does not affect the other
// kinds.
void TokenList::pair_brackets() {
    constexpr std::string_view brackets = "()[]{}";
    std::array<std::vector<std::size_t>, 3> open_by_kind;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
        const CodeToken& token = tokens_[i];
        const bool is_symbol = token.kind == CodeToken::Kind::symbol && token.text.size() == 1;
        const std::size_t bracket = is_symbol ? brackets.find(token.text[0]) : std::string_view::npos;
        if (bracket == std::string_view::npos) {
            continue;
        }
        if (std::vector<std::size_t>& open = open_by_kind[bracket / 2]; bracket % 2 == 0) {
            open.push_back(i);
        } else if (!open.empty()) {
            tokens_[i].reach = tokens_[open.back()].reach = i - open.back();
            open.pop_back();
        }
    }
}

Strings TokenList::dotted_name(std::size_t& index) const {
    Strings words;
    while ((*this)[index].is_word()) {
        words.emplace_back((*this)[index++].text);
        const CodeToken& next = (*this)[index];
        if (!next.is(".") && !next.is("::") && !next.is("\\")) {
            break;
        }
        ++index;
    }
    return words;
}

}  // namespace covscope::sources
