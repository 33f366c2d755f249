#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "sources/grammar.hpp"

namespace covscope::changes {

/// A token of code, in the form used to compare two versions of a file. Adjacent string literals are one lexeme.
struct Lexeme : sources::Token {
    /// The token's hash. It is the same for every spelling that a formatter may choose, such as `'a'` and `"a"` in
    /// Python.
    std::uint64_t hash = 0;
    int end_line = 0;
    /// For a bracket, the index of its matching bracket. For any other lexeme, its own index.
    std::size_t partner = 0;
    /// The innermost opening bracket around the lexeme, or 0.
    char inside = '\0';
    /// A formatter may add or remove the lexeme without changing the meaning.
    bool is_optional = false;

    /// Whether it is one of these words or symbols.
    bool is(Words spellings) const { return kind != Kind::literal && one_of(text, spellings); }
};
using Lexemes = std::vector<Lexeme>;

struct LexedText {
    Lexemes lexemes;
    /// The text ends inside a comment or string.
    bool is_unclosed = false;
};

/// The lexemes point into the text. A bracket with no match, as when both branches of an `#if` open the same block, is
/// treated as an ordinary symbol.
LexedText lexemes_of(std::string_view text, const sources::Grammar& grammar, int first_line = 1);

constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
    const std::uint64_t product = (hash + more + 1) * 0x9E3779B97F4A7C15U;
    return product ^ (product >> 29U);
}

}  // namespace covscope::changes
