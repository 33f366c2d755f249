#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

// A list of a file's tokens. Simple parsers use it to find a few kinds of declaration: tests, types, and the settings
// in build scripts.
namespace covscope::sources {

struct CodeToken {
    /// Numbers, and names in backticks, also have the kind `word`.
    enum class Kind { word, literal, symbol, end };

    Kind kind = Kind::end;
    /// The token's text. For a literal, only the part between the quotes.
    std::string_view text;
    /// The token exactly as the source spells it, with any quotes.
    std::string_view raw;
    int line = 0;
    /// Its column if it is the first on its line, else -1.
    int indent = -1;
    /// For a bracket, how many tokens away its partner is. 0 if it has none.
    std::size_t reach = 0;

    bool is_word() const { return kind == Kind::word; }
    bool is_literal() const { return kind == Kind::literal; }
    /// Whether the token is a word or symbol with this spelling. A literal never matches.
    bool is(std::string_view spelling) const { return !is_literal() && text == spelling; }
    bool opens() const { return is("(") || is("[") || is("{"); }
    bool closes() const { return is(")") || is("]") || is("}"); }
};

/// The tokens of a file, without comments and the plain text in JSX. The tokens point into `text`, and `path` selects
/// the language.
class TokenList {
public:
    TokenList(std::string path, std::string_view text);

    const std::string& path() const { return path_; }
    std::span<const CodeToken> all() const { return tokens_; }
    std::size_t size() const { return tokens_.size(); }
    /// Any index is safe: outside the file there is an `end` token.
    const CodeToken& operator[](std::size_t index) const { return index < size() ? tokens_[index] : end_; }
    /// For an opening bracket, the index of its closing bracket. For any other token, `index` itself.
    std::size_t close_of(std::size_t index) const {
        return index + ((*this)[index].opens() ? tokens_[index].reach : 0);
    }
    /// The index after this token or, if the token opens a bracket, after the matching closing bracket.
    std::size_t after(std::size_t index) const { return close_of(index) + 1; }
    /// The words of the dotted name that starts here. Moves the index past it.
    Strings dotted_name(std::size_t& index) const;

private:
    void pair_brackets();

    std::string path_;
    std::vector<CodeToken> tokens_;
    CodeToken end_;
};

}  // namespace covscope::sources
