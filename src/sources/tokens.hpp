#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "sources/lexer.hpp"

namespace covscope::sources {

/// One way to write a string.
struct Quote {
    enum class Escape { none, backslash, doubling };

    std::string_view open;
    std::string_view close;
    Escape escape = Escape::backslash;
    bool multiline = false;
    /// The text that opens an interpolation, which runs to the matching `}`.
    std::string_view hole{};
};

/// Strings whose closing delimiter depends on how they open.
enum class RawStrings { none, cpp, csharp, rust, heredoc };

/// What a lexer must know of a language to tell its code from its comments and literals.
struct Syntax {
    std::vector<std::string_view> line_comments{};
    std::string_view comment_open{};
    std::string_view comment_close{};
    bool comments_nest = false;
    /// Tried in order, so `"""` comes before `"`.
    std::vector<Quote> quotes{};
    RawStrings raw_strings = RawStrings::none;
    /// True if `'a'` is a character literal. Any other `'` then starts no literal, as in a Rust lifetime or an F# type
    /// variable.
    bool characters = false;
    bool regex_literals = false;
    bool jsx = false;
    /// An extra character that names may contain, besides letters, digits and `_`.
    char in_names = '_';
    /// True if the language has Python's f-strings, whose fields may contain any quote, as in `f"{a["b"]}"`.
    bool formatted_strings = false;
    /// True if a colon in an interpolation starts a format, which is text and not code, as in C#'s `$"{a:0'b}"`.
    bool holes_have_formats = false;
    /// A line that starts with `#` is for the preprocessor.
    bool directives = false;
    /// The line-continuation marker, such as `\`: at the end of a line, it joins the next line to that one.
    std::string_view line_joiner{};
};

/// Splits any bytes into tokens, in linear time. A string is one token with all of its interpolations.
class Lexer {
public:
    Lexer(std::string_view text, const Syntax& syntax, int first_line = 1);

    std::optional<Token> next();
    /// Whether the text ended inside a comment, a string or an element of JSX.
    bool unclosed() const { return unclosed_ || !holes_.empty() || !jsx_.empty(); }
    /// The line on which the unclosed comment, string or element starts.
    int unclosed_line() const { return jsx_.empty() ? token_line_ : jsx_.back().line; }
    /// The code of the outermost interpolations in the last token.
    const std::vector<std::string_view>& interpolations() const { return interpolations_; }

private:
    /// An interpolation that is being read.
    struct Hole {
        const Quote* quote;
        std::size_t start = 0;
        std::size_t open_brackets = 0;
    };

    /// A part of JSX that is being read.
    struct JsxPart {
        enum class Kind { opening_tag, closing_tag, children, code };

        Kind kind;
        /// How many interpolations are open around it.
        std::size_t holes = 0;
        int line = 0;
        /// How many `{` are open in embedded code, or how many `<` of type arguments are open in a tag.
        std::size_t depth = 0;
    };

    std::string_view rest() const { return text_.substr(at_); }
    void skip_space();
    void skip_past(std::string_view end, std::size_t from);
    Token::Kind read();
    std::optional<Token::Kind> read_comment_or_literal();
    bool read_comment();
    void read_block_comment();
    bool read_raw_string();
    bool read_formatted_string();
    bool read_string();
    bool read_string_body(const Quote& quote);
    bool read_regex();
    void read_word();
    Token::Kind read_symbol();
    bool read_end_of_hole();

    /// The innermost JSX part that is still open. Null if there is none, or if the lexer is now in a string
    /// interpolation inside that part.
    JsxPart* open_jsx();
    bool in_markup();
    bool starts_element();
    Token::Kind open_jsx_part(JsxPart::Kind kind);
    Token::Kind read_markup();
    Token::Kind read_in_tag(JsxPart& tag);

    std::string_view text_;
    const Syntax& syntax_;
    std::size_t at_ = 0;
    /// The characters at which a comment or literal may start.
    std::array<bool, 256> may_open_{};
    /// The number of the line that contains offset `at_`. It is up to date only between tokens.
    int line_;
    /// The line on which the last token starts.
    int token_line_ = 0;
    std::vector<std::string_view> interpolations_;
    /// The end of the most recent line that had an unclosed literal. The lexer does not try to read another single-line
    /// literal before this offset, since rescanning the line would take quadratic time.
    std::size_t failed_until_ = 0;
    std::vector<Hole> holes_;
    std::vector<JsxPart> jsx_;
    /// The start of every closing tag in the text, as `</name`. Collected on first use.
    std::optional<std::set<std::string_view>> closing_tags_;
    bool unclosed_ = false;
    bool starts_line_ = true;
    bool in_directive_ = false;
    /// True if the last token ended a value, so that a `/` here divides and does not start a regular expression.
    bool after_value_ = false;
    /// True if the last token was a dot, so that a keyword here is only a property's name.
    bool after_dot_ = false;
};

}  // namespace covscope::sources
