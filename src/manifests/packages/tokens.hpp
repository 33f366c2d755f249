#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

// Enough of a view of Rust, Go, Python, Groovy and Kotlin to read declarations whose values are literals.
namespace covscope::manifests {

struct Token {
    enum class Kind { word, string, symbol };

    Kind kind = Kind::symbol;
    /// Of a string, what stands between the quotes.
    std::string_view text;
    int line = 1;
    /// For a bracket, how many tokens away its partner is. 0 if it has none.
    std::size_t reach = 0;

    /// Is this word or symbol.
    bool is(std::string_view spelling) const { return kind != Kind::string && text == spelling; }
    bool is_string() const { return kind == Kind::string; }
    bool opens() const { return is("(") || is("[") || is("{"); }
    bool closes() const { return is(")") || is("]") || is("}"); }
};

using Tokens = std::span<const Token>;

/// The tokens, which point into `text`. The file's name gives the language.
std::vector<Token> tokens_of(std::string_view path, std::string_view text);

/// Throws Error at the first bracket that has no partner.
void require_paired_brackets(const std::string& path, Tokens tokens);

/// Whether these words and symbols come first.
bool begins_with(Tokens tokens, Words spellings);
/// What the brackets that open at the first token hold.
Tokens inside_brackets(Tokens tokens);
/// The parts between the commas that stand outside all brackets.
std::vector<Tokens> comma_separated(Tokens tokens);
Strings strings_among(Tokens tokens);

}  // namespace covscope::manifests
