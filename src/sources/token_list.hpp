#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

// A file's tokens for readers that look for a few declarations: tests, types, and the settings in build scripts.
namespace covscope::sources {

struct CodeToken {
    /// A number or a name in backticks is a word.
    enum class Kind { word, literal, symbol, end };

    Kind kind = Kind::end;
    /// Of a literal, what stands between the quotes.
    std::string_view text;
    /// As it is written.
    std::string_view raw;
    int line = 0;
    /// Its column if it is the first on its line, else -1.
    int indent = -1;
    /// For a bracket, how many tokens away its partner is. 0 if it has none.
    std::size_t reach = 0;

    bool is_word() const { return kind == Kind::word; }
    bool is_literal() const { return kind == Kind::literal; }
    /// Is this word or symbol.
    bool is(std::string_view spelling) const { return !is_literal() && text == spelling; }
    bool opens() const { return is("(") || is("[") || is("{"); }
    bool closes() const { return is(")") || is("]") || is("}"); }
};

/// All tokens but comments and the text in JSX. They point into the text. The file's name gives the language.
class TokenList {
public:
    TokenList(std::string path, std::string_view text);

    const std::string& path() const { return path_; }
    std::span<const CodeToken> all() const { return tokens_; }
    std::size_t size() const { return tokens_.size(); }
    /// Any index is safe: outside the file there is an `end` token.
    const CodeToken& operator[](std::size_t index) const { return index < size() ? tokens_[index] : end_; }
    /// The bracket that closes this one. For any other token, its own index.
    std::size_t close_of(std::size_t index) const {
        return index + ((*this)[index].opens() ? tokens_[index].reach : 0);
    }
    /// The index after this token, or after all of the brackets that it opens.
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
