#include "changes/lexemes.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "changes/punctuation.hpp"

namespace covscope::changes {
namespace {

using sources::Layout;
using sources::Token;

/// Each level of nested string interpolation is lexed again, so levels deeper than this are treated as plain text.
constexpr int deepest_interpolation = 4;
/// Markers that are mixed into hashes. They are above 255, so that no byte equals them.
constexpr std::uint64_t interpolation_mark = 256;
constexpr std::uint64_t raw_backslash_mark = 257;

bool is_quote(char c) {
    return c == '"' || c == '\'' || c == '`';
}

/// Hashes a number, ignoring letter case and the redundant zeros of a fraction such as `0.50`.
std::uint64_t hash_of_number(std::string_view number) {
    if (contains(number, ".") && number.find_first_not_of("0123456789.") == std::string_view::npos) {
        number = number.substr(0, number.find_last_not_of('0') + 1);
        number.remove_prefix(number.starts_with("0.") ? 1 : 0);
    }
    return hash_ignoring_case(number);
}

/// If the text starts with an escape such as `\xAB`, `\uABCD` or `\U0001F600`, returns its length. Otherwise returns 0.
std::size_t hex_escape_size(std::string_view text) {
    return text.starts_with("\\x") ? 4 : text.starts_with("\\u") ? 6 : text.starts_with("\\U") ? 10 : 0;
}

/// How the text between a string's quotes is to be read.
struct StringStyle {
    /// Whether to hash `\"` like `"`. A formatter that changes the quotes around a string also adds or removes such
    /// backslashes.
    bool escapes_quotes = false;
    /// Python's `r` and `f` prefixes.
    bool is_raw = false;
    bool is_formatted = false;
    /// The indentation of the closing quotes, which a Java or C# multi-line string strips from each of its lines.
    std::string_view margin;
    /// The string is a JavaScript tagged template. Its text is code in another language, such as CSS or GraphQL, which
    /// formatters also reformat.
    bool holds_code = false;
};

/// Consumes the `{...}` at the start of an f-string's text and adds it to the hash, ignoring spaces and the kind of
/// quote in its expression.
std::uint64_t with_replacement_field(std::uint64_t hash, std::string_view& text) {
    hash = mixed(hash, interpolation_mark);
    int depth = 0;
    bool is_verbatim = false;
    bool in_string = false;
    do {
        const char c = text.front();
        text.remove_prefix(1);
        depth += c == '{' ? 1 : c == '}' ? -1 : 0;
        in_string = in_string != is_quote(c);
        is_verbatim = is_verbatim || (c == ':' && !in_string);
        if (!is_space(c) || in_string || is_verbatim) {
            hash = mixed(hash, static_cast<unsigned char>(is_quote(c) ? '"' : c));
        }
    } while (depth > 0 && !text.empty());
    return hash;
}

/// Consumes the character or escape at the start of the text, and adds it to the hash.
std::uint64_t with_character(std::uint64_t hash, std::string_view& text, const StringStyle& style) {
    const char c = text.front();
    const char next = text.size() > 1 ? text[1] : '\0';
    if (c != '\\') {
        const bool is_doubled_brace = style.is_formatted && (c == '{' || c == '}') && next == c;
        text.remove_prefix(is_doubled_brace ? 2 : 1);
        return mixed(hash, static_cast<unsigned char>(c));
    }
    if (style.is_raw) {
        text.remove_prefix(1);
        return mixed(hash, raw_backslash_mark);
    }
    if (style.escapes_quotes && is_quote(next)) {
        text.remove_prefix(2);
        return mixed(hash, static_cast<unsigned char>(next));
    }
    if (const std::string_view escape = text.substr(0, style.escapes_quotes ? hex_escape_size(text) : 0);
        !escape.empty()) {
        text.remove_prefix(escape.size());
        return mixed(hash, hash_ignoring_case(escape));
    }
    text.remove_prefix(next == '\\' ? 2 : 1);
    return next == '\\' ? mixed(mixed(hash, '\\'), '\\') : mixed(hash, '\\');
}

/// Adds the code in a tagged template to the hash. Outside quotes, white space counts only where it separates two
/// words. The kind of quote is ignored.
std::uint64_t with_embedded_code(std::uint64_t hash, std::string_view text) {
    bool in_string = false;
    char last = '\0';
    bool follows_space = false;
    for (const char c : text) {
        in_string = c != '\n' && in_string != is_quote(c);
        if (is_space(c) && !in_string) {
            follows_space = true;
            continue;
        }
        hash = std::exchange(follows_space, false) && is_word(last) && is_word(c) ? mixed(hash, ' ') : hash;
        hash = mixed(hash, static_cast<unsigned char>(is_quote(c) ? '"' : c));
        last = c;
    }
    return hash;
}

std::uint64_t with_text(std::uint64_t hash, std::string_view text, const StringStyle& style) {
    if (style.holds_code) {
        return with_embedded_code(hash, text);
    }
    while (!text.empty()) {
        const char first = text.front();
        const bool starts_field = style.is_formatted && first == '{' && !text.starts_with("{{");
        hash = starts_field ? with_replacement_field(hash, text) : with_character(hash, text, style);
        if (first == '\n' && text.starts_with(style.margin)) {
            text.remove_prefix(style.margin.size());
        }
    }
    return hash;
}

class LexemeReader {
public:
    LexemeReader(const sources::Grammar& grammar, int depth) : grammar_(grammar), depth_(depth) {}

    LexedText read(std::string_view text, int first_line) {
        lexemes_.reserve(text.size() / 4);
        const bool is_unclosed = add_all(text, first_line);
        mark_optional_punctuation(lexemes_, grammar_);
        return {std::move(lexemes_), is_unclosed};
    }

private:
    /// Adds the text's lexemes. Returns whether the text ends inside a comment or string.
    bool add_all(std::string_view text, int first_line) {
        sources::Lexer lexer(text, grammar_.syntax, first_line);
        while (std::optional<Token> token = lexer.next()) {
            if (token->kind == Token::Kind::literal) {
                add_literal(*token, lexer.interpolations());
            } else if (token->kind == Token::Kind::number) {
                add_number(*token);
            } else if (ends_number(*token, text)) {
                lexemes_.back().text = {lexemes_.back().text.data(), lexemes_.back().text.size() + 1};
                lexemes_.back().hash = hash_of_number(lexemes_.back().text);
            } else if (token->kind != Token::Kind::comment) {
                unquote_key_before(*token);

                add(*token, grammar_.ignores_case ? hash_ignoring_case(token->text)
                                                  : std::hash<std::string_view>()(token->text));
            }
        }
        return lexer.unclosed();
    }

    void add(const Token& token, std::uint64_t hash) {
        const std::size_t index = lexemes_.size();
        lexemes_.push_back(
            {token, hash, token.last_line(), index, open_.empty() ? '\0' : lexemes_[open_.back()].symbol});
        if (token.opens() && !token.in_directive) {
            open_.push_back(index);
            ++open_counts_[bracket_kind(token.symbol)];
        } else if (token.closes() && !token.in_directive && open_counts_[bracket_kind(token.symbol)] > 0) {
            close_bracket(index);
        }
    }

    /// Whether the token follows the last lexeme with no space between them.
    bool touches_last(const Token& token) const {
        return !lexemes_.empty() && lexemes_.back().text.data() + lexemes_.back().text.size() == token.text.data();
    }

    /// Adds a number. The lexer gives the decimal point of `.5` or `5.` as a separate symbol, so a leading point is
    /// joined to the number here. `ends_number` detects a trailing point.
    void add_number(Token token) {
        if (touches_last(token) && lexemes_.back().symbol == '.') {
            token.starts_line = lexemes_.back().starts_line;
            token.text = {token.text.data() - 1, token.text.size() + 1};
            lexemes_.pop_back();
        }
        add(token, hash_of_number(token.text));
    }

    bool ends_number(const Token& token, std::string_view text) const {
        const std::string_view rest = text.substr(static_cast<std::size_t>(token.text.data() - text.data()));
        return token.symbol == '.' && touches_last(token) && lexemes_.back().kind == Token::Kind::number &&
               !rest.starts_with("..");
    }

    /// Hashes a quoted JavaScript object key as a plain word, so that `{"a": 1}` equals `{a: 1}`.
    void unquote_key_before(const Token& token) {
        const std::size_t count = lexemes_.size();
        if (token.symbol != ':' || !grammar_.syntax.regex_literals || count < 2 ||
            lexemes_.back().kind != Token::Kind::literal || lexemes_.back().inside != '{' ||
            lexemes_[count - 2].is({"?", "case"})) {
            return;
        }
        const std::string_view key = lexemes_.back().text.substr(1, lexemes_.back().text.size() - 2);
        if (std::ranges::all_of(key, is_word) &&
            (lexemes_.back().starts_line || lexemes_[count - 2].is({"{", ",", ";"}))) {
            lexemes_.back().hash = std::hash<std::string_view>()(key);
        }
    }

    static std::size_t bracket_kind(char bracket) { return std::string_view("()[]{}").find(bracket) / 2; }

    /// Pairs the closing bracket with its opener. Any unclosed bracket between the two, such as the `[` in `( [ )`,
    /// stays unpaired.
    void close_bracket(std::size_t closer) {
        for (bool is_closed = false; !is_closed; open_.pop_back()) {
            Lexeme& opener = lexemes_[open_.back()];
            --open_counts_[bracket_kind(opener.symbol)];
            is_closed = bracket_kind(opener.symbol) == bracket_kind(lexemes_[closer].symbol);
            if (is_closed) {
                std::swap(opener.partner, lexemes_[closer].partner);
                lexemes_[closer].inside = opener.inside;
            }
        }
    }

    /// If a word comes directly before the token, with no space between them, returns that word. Otherwise returns "".
    std::string_view word_touching(const Token& token) const {
        return touches_last(token) && lexemes_.back().kind == Token::Kind::word ? lexemes_.back().text : "";
    }

    void add_literal(Token token, const std::vector<std::string_view>& interpolations) {
        const std::string_view word = word_touching(token);
        const bool has_two_quotes = !grammar_.syntax.characters;
        std::string prefix;
        if (has_two_quotes && !word.empty() && word.size() <= 2 &&
            word.find_first_not_of("rRbBuUfF") == std::string::npos) {
            prefix = lower(word);
            token.starts_line = lexemes_.back().starts_line;
            token.text = {word.data(), word.size() + token.text.size()};
            lexemes_.pop_back();
        }
        if (continues_string(token)) {
            lexemes_.back().hash = with_string(lexemes_.back().hash, token.text, prefix, interpolations);
            lexemes_.back().end_line = token.last_line();
            return;
        }
        // In languages where `'a'` is a character, the kind of quote and any prefix give the literal's type, so hash
        // them too.
        const std::string_view type = has_two_quotes ? (contains(prefix, "b") ? "b" : "")
                                                     : token.text.substr(0, token.text.find_first_of("\"'`") + 1);
        add(token,
            with_string(with_text(interpolation_mark, type, {}), token.text, prefix, interpolations, is_tagged(token)));
    }

    /// Whether the literal is a tagged template, which is taken to hold code. `String.raw` is excluded, since its
    /// template is plain text.
    bool is_tagged(const Token& token) const {
        return grammar_.syntax.regex_literals && token.text.starts_with('`') && touches_last(token) &&
               (lexemes_.back().is({")", ">"}) ||
                (lexemes_.back().kind == Token::Kind::word && !lexemes_.back().is({"raw", "return"})));
    }

    /// Whether the literal continues the previous one. Formatters split long strings and join short ones, so adjacent
    /// literals count as one.
    bool continues_string(const Token& token) const {
        return !lexemes_.empty() && lexemes_.back().kind == Token::Kind::literal && grammar_.layout != Layout::lines &&
               lexemes_.back().in_directive == token.in_directive &&
               (!token.starts_line || !open_.empty() || grammar_.layout == Layout::semicolons);
    }

    std::uint64_t with_string(std::uint64_t hash, std::string_view literal, std::string_view prefix,
                              const std::vector<std::string_view>& interpolations, bool holds_code = false) const {
        const std::size_t start = literal.find_first_of("\"'`");
        if (literal.starts_with('/') || start == std::string_view::npos || literal.size() < start + 2) {
            return with_text(mixed(hash, interpolation_mark), literal, {.is_raw = true});
        }
        std::string_view text = literal.substr(start);
        const std::size_t quotes = text.size() >= 6 && text[1] == text[0] && text[2] == text[0] ? 3 : 1;
        text = text.substr(quotes, text.size() - 2 * quotes);
        StringStyle style{!grammar_.syntax.characters, contains(prefix, "r"), contains(prefix, "f"), {}, holds_code};
        if (const std::string_view last_line = text.substr(text.rfind('\n') + 1);
            quotes == 3 && grammar_.layout == Layout::semicolons && trim(last_line).empty()) {
            style.margin = last_line;
        }
        for (const std::string_view code : interpolations) {
            if (depth_ < deepest_interpolation && code.data() >= text.data() &&
                code.data() + code.size() <= text.data() + text.size()) {
                const auto offset = static_cast<std::size_t>(code.data() - text.data());
                hash = with_code(with_text(hash, text.substr(0, offset), style), code);
                text.remove_prefix(offset + code.size());
            }
        }
        return with_text(hash, text, style);
    }

    std::uint64_t with_code(std::uint64_t hash, std::string_view code) const {
        hash = mixed(hash, interpolation_mark);
        for (const Lexeme& lexeme : LexemeReader(grammar_, depth_ + 1).read(code, 1).lexemes) {
            hash = lexeme.is_optional ? hash : mixed(hash, lexeme.hash);
        }
        return hash;
    }

    const sources::Grammar& grammar_;
    int depth_;
    Lexemes lexemes_;
    std::vector<std::size_t> open_;
    /// How many of the open brackets are round, square and curly.
    std::array<std::size_t, 3> open_counts_{};
};

}  // namespace

LexedText lexemes_of(std::string_view text, const sources::Grammar& grammar, int first_line) {
    return LexemeReader(grammar, 0).read(text, first_line);
}

}  // namespace covscope::changes
