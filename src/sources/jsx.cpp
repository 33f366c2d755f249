// The part of the lexer that reads JSX. The text between JSX tags is not code, and may hold any quote, slash or
// bracket.
#include <algorithm>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "sources/tokens.hpp"

namespace covscope::sources {
namespace {

/// A tag's name is assumed to be at most this long.
constexpr std::size_t longest_tag_start = 200;

}  // namespace

Lexer::JsxPart* Lexer::open_jsx() {
    return !jsx_.empty() && jsx_.back().holes == holes_.size() ? &jsx_.back() : nullptr;
}

bool Lexer::in_markup() {
    const JsxPart* part = open_jsx();
    return part != nullptr && (part->kind != JsxPart::Kind::code || (part->depth == 0 && text_[at_] == '}'));
}

/// Whether the `<` here starts a JSX element, and not a list of type parameters. These forms are type parameters:
/// `<T,>(`, `<T extends U>(` and, inside a type, `<T>(`.
bool Lexer::starts_element() {
    static const Regex element(R"(\A<\s*+(?:>|(?!const\s)[\w$\x80-\xff]++(?!\s*+[,=]|:\s|\s++extends\s++[^=>/])))");
    static const Regex before_parenthesis(R"(\A<(\w+)>\s*+\()");
    static const Regex closing_tag(R"(</\w+)");
    const std::string_view start = rest().substr(0, longest_tag_start);
    if (!element.search(start)) {
        return false;
    }
    const std::optional<Strings> doubtful = before_parenthesis.groups(start);
    if (doubtful && !closing_tags_) {
        const std::vector<std::string_view> found = closing_tag.matches_in(text_);
        closing_tags_.emplace(found.begin(), found.end());
    }
    return !doubtful || closing_tags_->contains("</" + (*doubtful)[1]);
}

Token::Kind Lexer::open_jsx_part(JsxPart::Kind kind) {
    jsx_.push_back({.kind = kind, .holes = holes_.size(), .line = line_});
    after_value_ = false;
    ++at_;
    return Token::Kind::symbol;
}

Token::Kind Lexer::read_markup() {
    JsxPart& part = jsx_.back();
    if (part.kind == JsxPart::Kind::code) {
        jsx_.pop_back();
        ++at_;
        return Token::Kind::symbol;
    }
    if (text_[at_] == '{') {
        return open_jsx_part(JsxPart::Kind::code);
    }
    if (part.kind != JsxPart::Kind::children) {
        return read_in_tag(part);
    }
    if (rest().starts_with("</")) {
        part.kind = JsxPart::Kind::closing_tag;
        ++at_;
        return Token::Kind::symbol;
    }
    if (text_[at_] == '<') {
        return open_jsx_part(JsxPart::Kind::opening_tag);
    }
    at_ = std::min(text_.find_first_of(" \t\r\n<{", at_), text_.size());
    return Token::Kind::prose;
}

Token::Kind Lexer::read_in_tag(JsxPart& tag) {
    const char c = text_[at_];
    if (c == '/' && read_comment()) {
        return Token::Kind::comment;
    }
    if (c == '"' || c == '\'') {
        skip_past(text_.substr(at_, 1), at_ + 1);
        return Token::Kind::literal;
    }
    if (is_word(c) || c == '$') {
        read_word();
        return Token::Kind::word;
    }
    if (c == '<' && text_[at_ - 1] == '=') {
        return open_jsx_part(JsxPart::Kind::opening_tag);
    }
    at_ += rest().starts_with("=>") ? 2 : 1;
    if (c == '<' || (c == '>' && tag.depth > 0)) {
        tag.depth = c == '<' ? tag.depth + 1 : tag.depth - 1;
    } else if (c == '/') {
        tag.kind = JsxPart::Kind::closing_tag;
    } else if (c == '>' && tag.kind == JsxPart::Kind::opening_tag) {
        tag.kind = JsxPart::Kind::children;
    } else if (c == '>') {
        jsx_.pop_back();
        after_value_ = true;
    }
    return Token::Kind::symbol;
}

}  // namespace covscope::sources
