#include "sources/tokens.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sources/literals.hpp"

namespace covscope::sources {
namespace {

bool ends_value(Token::Kind kind, std::string_view text) {
    if (kind == Token::Kind::symbol) {
        // `<` does not really end a value. It is listed so that the second `<` of `<<` is not taken for the start of a
        // JSX element.
        return one_of(text, {")", "]", "}", "<", "++", "--"});
    }
    return !one_of(
        text, {"return", "typeof", "case", "in", "of", "yield", "await", "default", "else", "void", "do", "throw"});
}

}  // namespace

Lexer::Lexer(std::string_view text, const Syntax& syntax, int first_line)
    : text_(text), syntax_(syntax), line_(first_line) {
    std::string openers =
        "#'/" + std::string(syntax.comment_open.substr(0, 1)).append(raw_string_openers(syntax.raw_strings));
    for (const std::string_view marker : syntax.line_comments) {
        openers += marker[0];
    }
    for (const Quote& quote : syntax.quotes) {
        openers += quote.open[0];
    }
    for (const char opener : openers) {
        may_open_[static_cast<unsigned char>(opener)] = true;
    }
}

std::optional<Token> Lexer::next() {
    skip_space();
    if (at_ >= text_.size()) {
        return std::nullopt;
    }
    const std::size_t start = at_;
    const bool starts_line = starts_line_;
    const int line = token_line_ = line_;
    interpolations_.clear();
    const std::size_t jsx_parts = jsx_.size();
    const bool was_in_markup = jsx_parts > 0 && in_markup();
    const Token::Kind kind = read();
    while (!holes_.empty() && at_ < text_.size()) {
        skip_space();
        if (at_ < text_.size()) {
            read();
        }
    }
    const std::string_view text(text_.data() + start, at_ - start);
    if (kind >= Token::Kind::literal) {
        line_ = line + static_cast<int>(std::ranges::count(text, '\n'));
    }
    starts_line_ = starts_line && kind == Token::Kind::comment;
    in_directive_ = in_directive_ || (syntax_.directives && starts_line && text[0] == '#' && text.size() == 1);
    return Token{.text = text,
                 .kind = kind,
                 .starts_line = starts_line,
                 .in_directive = in_directive_,
                 .in_markup = was_in_markup || jsx_.size() > jsx_parts,
                 .symbol = kind == Token::Kind::symbol && text.size() == 1 ? text[0] : '\0',
                 .line = line};
}

void Lexer::skip_space() {
    const std::string_view joiner = syntax_.line_joiner;
    while (at_ < text_.size()) {
        const char c = text_[at_];
        if (c == '\n') {
            starts_line_ = true;
            in_directive_ = false;
            ++line_;
        } else if (!joiner.empty() && c == joiner[0] && at_ + 1 < text_.size() && text_[at_ + 1] == '\n') {
            ++at_;
            ++line_;
        } else if (static_cast<unsigned char>(c) > ' ') {
            return;
        }
        ++at_;
    }
}

void Lexer::skip_past(std::string_view end, std::size_t from) {
    const std::size_t found = text_.find(end, from);
    unclosed_ = found == std::string_view::npos;
    at_ = unclosed_ ? text_.size() : found + end.size();
}

Token::Kind Lexer::read() {
    const std::size_t start = at_;
    const char first = text_[at_];
    if (!jsx_.empty() && in_markup()) {
        return read_markup();
    }
    if (first == '<' && syntax_.jsx && !after_value_ && starts_element()) {
        return open_jsx_part(JsxPart::Kind::opening_tag);
    }
    std::optional<Token::Kind> kind =
        may_open_[static_cast<unsigned char>(first)] ? read_comment_or_literal() : std::nullopt;
    if (!kind && (is_word(first) || first == '$')) {
        read_word();
        kind = is_digit(first) ? Token::Kind::number : Token::Kind::word;
    } else if (!kind) {
        kind = read_symbol();
    }
    if (syntax_.regex_literals && kind != Token::Kind::comment) {
        const std::string_view text = text_.substr(start, at_ - start);
        const bool opens_hole = !holes_.empty() && holes_.back().start == at_;
        // In TypeScript's `a! / b`, the `!` ends a value, so the `/` divides.
        const bool asserts_value = text == "!" && after_value_ && !is_space(text_[start - 1]);
        after_value_ = !opens_hole && (after_dot_ || asserts_value || ends_value(*kind, text));
        after_dot_ = text == ".";
    }
    return *kind;
}

std::optional<Token::Kind> Lexer::read_comment_or_literal() {
    if (read_comment()) {
        return Token::Kind::comment;
    }
    const std::size_t character = syntax_.characters ? character_size(rest()) : 0;
    at_ += character;
    const bool is_literal =
        character > 0 || read_raw_string() || read_formatted_string() || read_string() || read_regex();
    return is_literal ? std::optional(Token::Kind::literal) : std::nullopt;
}

bool Lexer::read_comment() {
    const std::string_view text = rest();
    // In F#, `(*)` is the multiplication operator, and does not start a `(*` comment.
    if (!syntax_.comment_open.empty() && text.starts_with(syntax_.comment_open) && !text.starts_with("(*)")) {
        read_block_comment();
        return true;
    }
    const bool shebang = at_ == 0 && text.starts_with("#!") && !text.starts_with("#![");
    // The shell's `$#` and `${#name}` do not start a comment.
    const bool count = text[0] == '#' && (text_.substr(0, at_).ends_with('$') || text_.substr(0, at_).ends_with("${"));
    const auto opens = [&](std::string_view marker) { return text[0] == marker[0] && text.starts_with(marker); };
    if (shebang || (!count && std::ranges::any_of(syntax_.line_comments, opens))) {
        at_ = std::min(text_.find('\n', at_), text_.size());
        return true;
    }
    return false;
}

void Lexer::read_block_comment() {
    at_ += syntax_.comment_open.size();
    if (!syntax_.comments_nest) {
        skip_past(syntax_.comment_close, at_);
        return;
    }
    std::size_t depth = 1;
    while (depth > 0 && at_ < text_.size()) {
        if (rest().starts_with(syntax_.comment_close)) {
            --depth;
            at_ += syntax_.comment_close.size();
        } else if (rest().starts_with(syntax_.comment_open)) {
            ++depth;
            at_ += syntax_.comment_open.size();
        } else {
            ++at_;
        }
    }
    unclosed_ = depth > 0;
}

bool Lexer::read_raw_string() {
    const std::optional<RawString> raw = raw_string_at(rest(), syntax_.raw_strings);
    if (raw) {
        skip_past(raw->close, at_ + raw->opening_size);
    }
    return raw.has_value();
}

bool Lexer::read_formatted_string() {
    if (!syntax_.formatted_strings || !starts_formatted_string(text_, at_)) {
        return false;
    }
    const std::optional<std::size_t> end = end_of_formatted_string(text_, at_);
    unclosed_ = !end;
    at_ = end.value_or(text_.size());
    return true;
}

bool Lexer::read_string() {
    const std::size_t start = at_;
    for (const Quote& quote : syntax_.quotes) {
        if (text_[at_] == quote.open[0] && rest().starts_with(quote.open) &&
            (quote.multiline || at_ >= failed_until_)) {
            at_ += quote.open.size();
            if (read_string_body(quote)) {
                return true;
            }
            // The quote does not close on its line, so it starts no string. It may be an apostrophe in JSX text or in
            // `#error`.
            failed_until_ = at_;
            at_ = start;
            return false;
        }
    }
    return false;
}

/// Reads to the end of the string or into its next interpolation. Returns false if the line ends first.
bool Lexer::read_string_body(const Quote& quote) {
    while (at_ < text_.size() && (quote.multiline || text_[at_] != '\n')) {
        const std::string_view text = rest();
        const bool twice = text.size() > 1 && text[0] == text[1];
        const bool closes = text[0] == quote.close[0] && text.starts_with(quote.close);
        if ((quote.escape == Quote::Escape::backslash && text[0] == '\\') ||
            (twice && ((closes && quote.escape == Quote::Escape::doubling) || text.substr(0, 1) == quote.hole))) {
            at_ = std::min(at_ + 2, text_.size());
        } else if (closes) {
            at_ += quote.close.size();
            return true;
        } else if (!quote.hole.empty() && text.starts_with(quote.hole)) {
            at_ += quote.hole.size();
            holes_.push_back({&quote, at_});
            return true;
        } else {
            ++at_;
        }
    }
    unclosed_ = quote.multiline;
    return quote.multiline;
}

bool Lexer::read_regex() {
    if (!syntax_.regex_literals || text_[at_] != '/' || after_value_ || at_ < failed_until_) {
        return false;
    }
    bool in_set = false;
    std::size_t end = at_ + 1;
    for (; end < text_.size() && text_[end] != '\n'; end += text_[end] == '\\' ? 2 : 1) {
        if (text_[end] == '/' && !in_set) {
            at_ = end + 1;
            while (at_ < text_.size() && is_letter(text_[at_])) {
                ++at_;
            }
            return true;
        }
        in_set = text_[end] == '[' || (in_set && text_[end] != ']');
    }
    failed_until_ = end;
    return false;
}

void Lexer::read_word() {
    const bool number = is_digit(text_[at_]);
    for (++at_; at_ < text_.size(); ++at_) {
        const char c = text_[at_];
        const bool within_number =
            number && (c == '.' || c == '\'') && at_ + 1 < text_.size() && is_word(text_[at_ + 1]);
        if (!is_word(c) && !within_number && c != syntax_.in_names) {
            return;
        }
    }
}

/// If the symbol here ends an interpolation, continues reading the string and returns true.
bool Lexer::read_end_of_hole() {
    Hole& hole = holes_.back();
    const char c = text_[at_];
    const bool has_formats = syntax_.holes_have_formats;
    if (c == ':' && hole.open_brackets == 0 && has_formats && !rest().starts_with("::")) {
        at_ = std::min(text_.find_first_of("}\n", at_), text_.size() - 1);
    } else if (c != '}' || hole.open_brackets > 0) {
        hole.open_brackets += c == '{' || (c == '(' && has_formats) ? 1 : 0;
        hole.open_brackets -= c == '}' || (c == ')' && has_formats && hole.open_brackets > 0) ? 1 : 0;
        return false;
    }
    const Quote& quote = *hole.quote;
    if (holes_.size() == 1) {
        interpolations_.push_back(text_.substr(hole.start, at_ - hole.start));
    }
    holes_.pop_back();
    ++at_;
    read_string_body(quote);
    return true;
}

Token::Kind Lexer::read_symbol() {
    const char c = text_[at_];
    if (JsxPart* code = jsx_.empty() ? nullptr : open_jsx()) {
        code->depth = c == '{' ? code->depth + 1 : c == '}' ? code->depth - 1 : code->depth;
    } else if (!holes_.empty() && read_end_of_hole()) {
        return Token::Kind::literal;
    }
    const char second = at_ + 1 < text_.size() ? text_[at_ + 1] : ' ';
    if (second != c && second != '=' && second != '>') {
        ++at_;
    } else if (one_of(rest().substr(0, 3), {"===", "!==", "..."})) {
        at_ += 3;
    } else {
        at_ += one_of(rest().substr(0, 2), {"=>", "->", "==", "!=", "<=", "::", ":=", "++", "--"}) ? 2 : 1;
    }
    return Token::Kind::symbol;
}

}  // namespace covscope::sources
