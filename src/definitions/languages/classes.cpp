#include <cstddef>
#include <utility>
#include <vector>

#include "base/lists.hpp"
#include "definitions/languages/attributes.hpp"
#include "definitions/languages/languages.hpp"
#include "sources/language.hpp"

namespace covscope::definitions {
namespace {

/// Walks namespaces and class bodies, and steps over every other block.
class ClassScanner {
public:
    ClassScanner(const TokenList& tokens, TestOutline& outline)
        : tokens_(tokens),
          outline_(outline),
          keyworded_(!sources::has_trait(tokens.path(), sources::Trait::methods_start_with_type)) {}

    /// `owner` is the namespace or class whose body this is.
    void scan(std::size_t i, std::size_t end, Definition owner) {
        Attributes attributes;
        while (i < end && owner.package.size() + owner.scopes.size() < deepest_scope) {
            const CodeToken& token = tokens_[i];
            if (owner.scopes.empty() && (token.is("namespace") || token.is("package"))) {
                i = read_namespace(i + 1, owner);
            } else if (starts_class(i)) {
                i = read_class(std::exchange(attributes, {}).start(i), i, end, owner);
            } else if (token.is("#") && tokens_[i + 1].is_word()) {
                i = next_line(i);  // The label of a `#region` is free text.
            } else if (token.is("@")) {
                i = attributes.read_one(tokens_, i + 1);
            } else if (token.is("[")) {
                attributes.read_list(tokens_, i);
                i = tokens_.after(i);
            } else if (!owner.scopes.empty() && names_method(i)) {
                add_method(i++, owner, attributes);
            } else {
                if (token.is(";") || token.is("{")) {
                    attributes = {};
                }
                i = !keyworded_ && (token.is("=") || token.is("=>")) ? expression_end(i, end) : tokens_.after(i);
            }
        }
    }

private:
    std::size_t read_namespace(std::size_t i, Definition& owner) {
        const Strings words = tokens_.dotted_name(i);
        if (!tokens_[i].is("{")) {
            append(owner.package, words);
        } else if (!words.empty()) {
            Definition inner = owner;
            append(inner.package, words);
            scan(i + 1, tokens_.close_of(i), std::move(inner));
            return tokens_.after(i);
        }
        return i;
    }

    std::size_t next_line(std::size_t i) const {
        const int line = tokens_[i].line;
        while (tokens_[i].line == line) {
            ++i;
        }
        return i;
    }

    bool starts_class(std::size_t i) const {
        const auto is_keyword = [&](std::size_t at) {
            return tokens_[at].is_word() &&
                   one_of(tokens_[at].text, {"class", "interface", "record", "struct", "trait", "extension"});
        };
        return (is_keyword(i) || (keyworded_ && tokens_[i].is("object"))) && tokens_[i + 1].is_word() &&
               !is_keyword(i + 1) && !tokens_[i + 1].is("where") && !tokens_[i - 1].is("::") && !tokens_[i - 1].is(".");
    }

    /// A Kotlin class needs neither a body nor a semicolon.
    bool ends_header(std::size_t i) const {
        const CodeToken& token = tokens_[i];
        return token.is("{") || token.is(";") ||
               (keyworded_ && (starts_class(i) || token.is("fun") || (token.is("@") && token.indent >= 0)));
    }

    std::size_t read_class(std::size_t begin, std::size_t keyword, std::size_t end, const Definition& owner) {
        Definition holder{.naming = Naming::classes,
                          .where = {tokens_.path(), tokens_[keyword].line},
                          .package = owner.package,
                          .scopes = owner.scopes,
                          .abstract = tokens_[keyword - 1].is("abstract") || tokens_[keyword - 2].is("abstract")};
        holder.scopes.emplace_back(tokens_[keyword + 1].text);
        std::size_t i = keyword + 2;
        for (int angles = 0; i < end && !ends_header(i); i = tokens_.after(i)) {
            angles += static_cast<int>(tokens_[i].is("<")) - static_cast<int>(tokens_[i].is(">"));
            if (angles == 0 && tokens_[i].is_word() && is_upper(tokens_[i].text.empty() ? ' ' : tokens_[i].text[0])) {
                holder.bases.emplace_back(tokens_[i].text);
            }
        }
        holder.span = {begin, keyword, tokens_[i].is("{") ? tokens_.after(i) : i};
        outline_.push_back(holder);
        if (!tokens_[i].is("{")) {
            return i;
        }
        scan(i + 1, tokens_.close_of(i), std::move(holder));
        return tokens_.after(i);
    }

    bool names_method(std::size_t i) const {
        const CodeToken& before = tokens_[i - 1];
        if (!tokens_[i].is_word() && !tokens_[i].is_literal()) {
            return false;
        }
        if (keyworded_) {
            return before.is_word() && one_of(before.text, {"fun", "def", "function", "func"});
        }
        const bool follows_type = before.is_word() || before.is(">") || before.is("]") || before.is("?");
        return follows_type && (tokens_[i + 1].is("(") || (tokens_[i + 1].is("<") && has_type_parameters(i + 2)));
    }

    bool has_type_parameters(std::size_t i) const {
        while (tokens_[i].is_word() || tokens_[i].is(",")) {
            ++i;
        }
        return tokens_[i].is(">") && tokens_[i + 1].is("(");
    }

    void add_method(std::size_t i, const Definition& owner, Attributes& attributes) {
        Definition& method = outline_.emplace_back(definition_at(tokens_, i, Naming::classes));
        if (tokens_[i].is_literal()) {
            method.name = title_in(tokens_[i]);  // Spock names a method with a string.
        }
        method.package = owner.package;
        method.scopes = owner.scopes;
        method.abstract = owner.abstract;
        method.span = {attributes.start(i), i, declaration_end(tokens_, i)};
        attributes.give_to(method);
    }

    /// The calls in an initialiser or an expression body are no methods. Groovy may leave the semicolon out.
    std::size_t expression_end(std::size_t i, std::size_t end) const {
        const auto starts_member = [&](const CodeToken& token) { return token.is("def") || token.is("void"); };
        while (i < end && !tokens_[i].is(";") && !starts_member(tokens_[i]) &&
               !(tokens_[i].is("@") && tokens_[i].indent >= 0)) {
            i = tokens_.after(i);
        }
        return i;
    }

    const TokenList& tokens_;
    TestOutline& outline_;
    /// A keyword such as `fun`, and not a return type, comes before a method's name.
    bool keyworded_;
};

}  // namespace

void outline_classes(const TokenList& tokens, TestOutline& outline) {
    ClassScanner(tokens, outline).scan(0, tokens.size(), {});
}

}  // namespace covscope::definitions
