#include <cstddef>
#include <utility>

#include "base/lists.hpp"
#include "definitions/languages/attributes.hpp"
#include "definitions/languages/indented.hpp"
#include "definitions/languages/languages.hpp"

namespace covscope::definitions {
namespace {

/// Finds the definitions in an F# file. A module compiles to a class, so its functions are recorded as methods.
class FSharpScanner {
public:
    FSharpScanner(const TokenList& tokens, TestOutline& outline) : tokens_(tokens), outline_(outline) {}

    void scan() {
        for (std::size_t i = 0; i < tokens_.size(); i = tokens_.after(i)) {
            if (tokens_[i].indent >= 0) {
                blocks_.start_line(tokens_[i].indent);
                if (!blocks_.in_function()) {
                    read_line(i);
                }
            }
        }
    }

private:
    /// Returns the index after any attributes and modifiers, and saves the attributes in `attributes_`.
    std::size_t after_modifiers(std::size_t i) {
        while (true) {
            if (tokens_[i].is("[") && tokens_[i + 1].is("<")) {
                append(attributes_, sources::attributes_at(tokens_, i));
            } else if (!one_of(tokens_[i].text, {"public", "private", "internal", "static", "rec", "inline"})) {
                return i;
            }
            const int line = tokens_[i].line;
            i = tokens_.after(i);
            if (tokens_[i].indent >= 0 && tokens_[i].line > line) {
                return tokens_.size();
            }
        }
    }

    void read_line(std::size_t first) {
        const std::size_t at = after_modifiers(first);
        const CodeToken& keyword = tokens_[at];
        if (!keyword.is_word()) {
            return;
        }
        std::size_t i = after_modifiers(at + 1);
        Definition found = definition_at(tokens_, i, Naming::classes);
        found.span = {attributes_.empty() ? first : attributes_.front().begin, i, indented_end(tokens_, first)};
        apply_attributes(tokens_, std::exchange(attributes_, {}), found);
        Strings words = tokens_.dotted_name(i);
        if (words.empty()) {
            return;
        }
        if (keyword.is("namespace")) {
            package_ = std::move(words);
        } else if (keyword.is("inherit") && blocks_.holder()) {
            outline_[*blocks_.holder()].bases.push_back(words.back());
        } else if (keyword.is("module") || keyword.is("type")) {
            // A module with no `=` covers the whole file, and its dotted name includes the namespace.
            const bool whole_file = keyword.is("module") && !tokens_[i].is("=");
            if (whole_file) {
                package_.assign(words.begin(), words.end() - 1);
            }
            Definition holder{.naming = Naming::classes,
                              .where = found.where,
                              .package = package_,
                              .scopes = blocks_.scopes(outline_),
                              .span = whole_file ? TokenSpan{} : found.span};
            holder.scopes.push_back(words.back());
            outline_.push_back(std::move(holder));
            blocks_.open(whole_file ? -1 : tokens_[first].indent, outline_.size() - 1);
        } else if (keyword.is("let") || keyword.is("member")) {
            found.name = words.back();
            found.package = package_;
            found.scopes = blocks_.scopes(outline_);
            outline_.push_back(std::move(found));
            blocks_.open(tokens_[first].indent, std::nullopt);
        }
    }

    const TokenList& tokens_;
    TestOutline& outline_;
    OpenBlocks blocks_;
    sources::AttributeList attributes_;
    Strings package_;
};

}  // namespace

void outline_fsharp(const TokenList& tokens, TestOutline& outline) {
    FSharpScanner(tokens, outline).scan();
}

}  // namespace covscope::definitions
