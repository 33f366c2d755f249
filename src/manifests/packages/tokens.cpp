#include "manifests/packages/tokens.hpp"

#include <algorithm>

#include "covscope/base/error.hpp"
#include "sources/lexer.hpp"

namespace covscope::manifests {
namespace {

std::string_view between_quotes(std::string_view literal) {
    constexpr std::string_view quotes = "\"'`";
    const std::size_t first = literal.find_first_not_of(quotes, literal.find_first_of(quotes));
    const std::size_t last = literal.find_last_not_of(quotes, literal.find_last_of(quotes));
    return first == std::string_view::npos || last == std::string_view::npos || last < first
               ? std::string_view()
               : literal.substr(first, last - first + 1);
}

Token token_from(const sources::Token& token, int line) {
    switch (token.kind) {
        case sources::Token::Kind::literal:
            return {Token::Kind::string, between_quotes(token.text), line};
        case sources::Token::Kind::symbol:
            return {Token::Kind::symbol, token.text, line};
        default:
            return {Token::Kind::word, token.text, line};
    }
}

void pair_brackets(std::vector<Token>& tokens) {
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].opens()) {
            open.push_back(i);
        } else if (tokens[i].closes() && !open.empty() &&
                   one_of(std::string(tokens[open.back()].text).append(tokens[i].text), {"()", "[]", "{}"})) {
            tokens[i].reach = tokens[open.back()].reach = i - open.back();
            open.pop_back();
        }
    }
}

}  // namespace

std::vector<Token> tokens_of(std::string_view path, std::string_view text) {
    std::vector<Token> tokens;
    const char* counted_to = text.data();
    int line = 1;
    sources::for_each_token(path, text, [&](const sources::Token& token) {
        line += static_cast<int>(std::count(counted_to, token.text.data(), '\n'));
        counted_to = token.text.data();
        if (token.kind != sources::Token::Kind::comment) {
            tokens.push_back(token_from(token, line));
        }
    });
    pair_brackets(tokens);
    return tokens;
}

void require_paired_brackets(const std::string& path, Tokens tokens) {
    for (const Token& token : tokens) {
        if (token.reach == 0 && (token.opens() || token.closes())) {
            throw Error({path, token.line},
                        excerpt(token.text) +
                            (token.opens() ? " is never closed; the file may be cut short" : " closes no bracket"));
        }
    }
}

bool begins_with(Tokens tokens, Words spellings) {
    return tokens.size() >= spellings.size() &&
           std::equal(spellings.begin(), spellings.end(), tokens.begin(),
                      [](std::string_view spelling, const Token& token) { return token.is(spelling); });
}

Tokens inside_brackets(Tokens tokens) {
    const bool whole = !tokens.empty() && tokens[0].opens() && tokens[0].reach > 0 && tokens[0].reach < tokens.size();
    return whole ? tokens.subspan(1, tokens[0].reach - 1) : Tokens();
}

std::vector<Tokens> comma_separated(Tokens tokens) {
    std::vector<Tokens> parts;
    std::size_t start = 0;
    for (std::size_t i = 0; i < tokens.size(); i += tokens[i].opens() ? tokens[i].reach + 1 : 1) {
        if (tokens[i].is(",")) {
            parts.push_back(tokens.subspan(start, i - start));
            start = i + 1;
        }
    }
    if (start < tokens.size()) {
        parts.push_back(tokens.subspan(start));
    }
    return parts;
}

Strings strings_among(Tokens tokens) {
    Strings strings;
    for (const Token& token : tokens) {
        if (token.is_string()) {
            strings.emplace_back(token.text);
        }
    }
    return strings;
}

}  // namespace covscope::manifests
