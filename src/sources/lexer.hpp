#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>

namespace covscope::sources {

struct Token {
    /// `prose` is a word of the text in JSX.
    enum class Kind : unsigned char { word, number, symbol, prose, literal, comment };

    std::string_view text;
    Kind kind = Kind::symbol;
    /// Nothing but comments stands before it on its line.
    bool starts_line = false;
    bool in_directive = false;
    /// The token is part of a JSX element. That includes the braces around embedded code, but not the code.
    bool in_markup = false;
    /// Its text, if it is a symbol of one character.
    char symbol = '\0';
    /// 0 for a bracket that stands for indentation.
    int line = 0;

    bool opens() const { return symbol == '(' || symbol == '[' || symbol == '{'; }
    bool closes() const { return symbol == ')' || symbol == ']' || symbol == '}'; }
    int last_line() const {
        return kind == Kind::literal ? line + static_cast<int>(std::ranges::count(text, '\n')) : line;
    }
};

/// Visits each token, which points into `text`. A file in no programming language has none.
void for_each_token(std::string_view path, std::string_view text, const std::function<void(const Token&)>& visit);

/// A long literal is one of several lines.
enum class Literals { kept, long_blanked, blanked };

/// The text with its comments replaced by spaces, so that offsets and line numbers still hold. Blanking literals
/// takes their quotes and interpolations too. A file in no programming language comes back as it is.
std::string code_only(std::string_view path, std::string_view text, Literals literals = Literals::kept);

}  // namespace covscope::sources
