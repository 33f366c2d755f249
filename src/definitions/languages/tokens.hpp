#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "definitions/outline.hpp"

namespace covscope::definitions {

/// Past this depth, classes and titled blocks are not followed.
constexpr std::size_t deepest_scope = 64;

struct Token {
    /// A name in backticks is a word.
    enum class Kind { word, literal, symbol, end };

    Kind kind = Kind::end;
    std::string_view text;
    int line = 0;
    /// Its column if it is the first on its line, else -1.
    int indent = -1;
    /// Of an opening bracket, the index of the one that closes it. Of any other token, its own.
    std::size_t close = 0;

    bool is_word() const { return kind == Kind::word; }
    bool is_literal() const { return kind == Kind::literal; }
    bool is(std::string_view spelling) const { return !is_literal() && text == spelling; }
};

/// A source file's words, literals and symbols, less its comments.
class Tokens {
public:
    Tokens(std::string path, std::string_view text);
    Tokens(const Tokens&) = delete;
    Tokens& operator=(const Tokens&) = delete;

    const std::string& path() const { return path_; }
    std::size_t size() const { return tokens_.size(); }
    /// Any index is safe: outside the file there is an `end` token.
    const Token& operator[](std::size_t index) const { return index < size() ? tokens_[index] : end_; }
    /// The index after this token, or after all of the brackets that it opens.
    std::size_t after(std::size_t index) const { return index < size() ? tokens_[index].close + 1 : index + 1; }
    /// The words of the dotted name that starts here. Moves the index past it.
    Strings dotted_name(std::size_t& index) const;
    Definition definition_at(std::size_t index, Naming naming) const;

private:
    void pair_brackets();

    std::string path_;
    std::string code_;
    std::vector<Token> tokens_;
    Token end_;
};

/// A string literal's text, with `*` for each interpolation.
std::string title_in(const Token& literal);

}  // namespace covscope::definitions
