#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>

namespace covscope::sources {

struct Token {
    /// `prose` is a word of the plain text between JSX tags.
    enum class Kind : unsigned char { word, number, symbol, prose, literal, comment };

    std::string_view text;
    Kind kind = Kind::symbol;
    /// True if the token is the first on its line, not counting comments.
    bool starts_line = false;
    bool in_directive = false;
    /// The token is part of a JSX element. That includes the braces around embedded code, but not the code.
    bool in_markup = false;
    /// The token's character if it is a one-character symbol, otherwise `\0`.
    char symbol = '\0';
    /// The line on which the token starts. 0 for a synthetic bracket that marks the start or end of an indented block.
    int line = 0;

    bool opens() const { return symbol == '(' || symbol == '[' || symbol == '{'; }
    bool closes() const { return symbol == ')' || symbol == ']' || symbol == '}'; }
    int last_line() const {
        return kind == Kind::literal ? line + static_cast<int>(std::ranges::count(text, '\n')) : line;
    }
};

/// Visits each token, which points into `text`. A file in no programming language has none.
void for_each_token(std::string_view path, std::string_view text, const std::function<void(const Token&)>& visit);

/// Which literals `code_only` replaces with spaces. `long_blanked` replaces only those that span several lines.
enum class Literals { kept, long_blanked, blanked };

/// The text with its comments replaced by spaces, so that offsets and line numbers stay valid. When a literal is
/// blanked, so are its quotes and interpolations. A file in no programming language comes back as it is.
std::string code_only(std::string_view path, std::string_view text, Literals literals = Literals::kept);

}  // namespace covscope::sources
