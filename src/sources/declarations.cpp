#include "sources/declarations.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "sources/language.hpp"

namespace covscope::sources {
namespace {

/// The index after the list of type parameters or arguments, such as `<K, in V>`, that starts at `open`. Returns `open`
/// if no list starts there.
std::size_t after_type_list(const TokenList& tokens, std::size_t open) {
    if (!tokens[open].is("<")) {
        return open;
    }
    std::size_t i = open + 1;
    while (tokens[i].is_word() || one_of(tokens[i].text, {",", ".", "?", "["})) {
        i = tokens.after(i);
    }
    return tokens[i].is(">") ? i + 1 : open;
}

/// The suffix that .NET adds to a generic type's name: "`2" if the two type parameters `<K, V>` start at `open`. Empty
/// for a type that is not generic.
std::string arity_suffix(const TokenList& tokens, std::size_t open) {
    int parameters = 0;
    for (std::size_t i = open, end = after_type_list(tokens, open); i < end; i = tokens.after(i)) {
        parameters += i == open || tokens[i].is(",") ? 1 : 0;
    }
    return parameters == 0 ? "" : "`" + std::to_string(parameters);
}

/// Adds the attribute whose name starts at `index`, and gives the index after its arguments.
std::size_t read_attribute(const TokenList& tokens, std::size_t begin, std::size_t index, AttributeList& attributes) {
    std::string name = short_attribute_name(join(tokens.dotted_name(index), "."));
    index = after_type_list(tokens, index);
    attributes.push_back({std::move(name), begin, index});
    return tokens[index].is("(") ? tokens.after(index) : index;
}

/// The attributes from `open` up to `close`. A word before a colon, as in `assembly:`, is their target and is skipped.
AttributeList attributes_between(const TokenList& tokens, std::size_t open, std::size_t close) {
    AttributeList attributes;
    for (std::size_t i = open + 1; i < close;) {
        const bool is_name = tokens[i].is_word() && !tokens[i + 1].is(":");
        i = is_name ? read_attribute(tokens, open, i, attributes) : tokens.after(i);
    }
    return attributes;
}

/// The target of the attribute list that starts at `open`, in lower case: `assembly` for `[assembly: A]`. Empty if the
/// list names no target.
std::string target_of_list(const TokenList& tokens, std::size_t open) {
    const std::size_t first = open + (tokens[open + 1].is("<") ? 2 : 1);
    return tokens[first + 1].is(":") ? lower(tokens[first].text) : "";
}

/// The index of the bracket that closes an attribute list. Visual Basic writes these lists in angle brackets, which
/// `TokenList` does not pair, so this searches for the `>`.
std::size_t close_of_list(const TokenList& tokens, std::size_t open) {
    std::size_t i = tokens.close_of(open);
    while (tokens[open].is("<") && i < tokens.size() && !tokens[i].is(">")) {
        i = tokens.after(i);
    }
    return i;
}

/// Walks namespaces and the bodies of types, and steps over every other block.
class DeclarationScanner {
public:
    DeclarationScanner(const TokenList& tokens, std::vector<TypeOrMethod>& found)
        : tokens_(tokens), found_(found), keyworded_(!has_trait(tokens.path(), Trait::methods_start_with_type)) {}

    /// The namespace or type whose body is being read.
    struct Holder {
        Strings package;
        std::optional<std::size_t> type;
        std::size_t types_around = 0;
    };

    void scan(std::size_t i, std::size_t end, Holder holder) {
        AttributeList attributes;
        while (i < end && holder.package.size() + holder.types_around < deepest_scope) {
            const CodeToken& token = tokens_[i];
            if (!holder.type && (token.is("namespace") || token.is("package"))) {
                i = read_namespace(i + 1, holder);
            } else if (starts_type(i)) {
                i = read_type(std::exchange(attributes, {}), i, end, holder);
            } else if (token.is("#") && tokens_[i + 1].is_word()) {
                i = next_line(i);  // Skip the directive, as a `#region` label may be any text.
            } else if (token.is("@")) {
                i = read_attribute(tokens_, i, i + 1, attributes);
            } else if (token.is("[")) {
                append(attributes, attributes_at(tokens_, i));
                i = tokens_.after(i);
            } else if (holder.type && names_method(i)) {
                found_.push_back({.kind = TypeOrMethod::Kind::method,
                                  .begin = attributes.empty() ? i : attributes.front().begin,
                                  .name = i,
                                  .parent = holder.type,
                                  .attributes = std::exchange(attributes, {})});
                ++i;
            } else {
                i = step_over(i, end, attributes);
            }
        }
    }

private:
    std::size_t read_namespace(std::size_t i, Holder& holder) {
        const Strings words = tokens_.dotted_name(i);
        if (!tokens_[i].is("{")) {
            append(holder.package, words);
        } else if (!words.empty()) {
            scan(i + 1, tokens_.close_of(i), {.package = followed_by(holder.package, words)});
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

    bool starts_type(std::size_t i) const {
        const auto is_keyword = [&](std::size_t at) {
            return tokens_[at].is_word() &&
                   one_of(tokens_[at].text, {"class", "interface", "record", "struct", "trait", "extension"});
        };
        return (is_keyword(i) || (keyworded_ && tokens_[i].is("object"))) && tokens_[i + 1].is_word() &&
               !is_keyword(i + 1) && !tokens_[i + 1].is("where") && !tokens_[i - 1].is("::") && !tokens_[i - 1].is(".");
    }

    /// Whether the token ends a type's header. A Kotlin class needs neither a body nor a semicolon, so the start of the
    /// next declaration also ends the header.
    bool ends_header(std::size_t i) const {
        const CodeToken& token = tokens_[i];
        return token.is("{") || token.is(";") ||
               (keyworded_ && (starts_type(i) || token.is("fun") || (token.is("@") && token.indent >= 0)));
    }

    /// Whether the modifier is one of the two words before the type's keyword. Another word may come between them, as
    /// in `abstract partial class`.
    bool has_modifier(std::size_t keyword, std::string_view modifier) const {
        return tokens_[keyword - 1].is(modifier) || tokens_[keyword - 2].is(modifier);
    }

    std::size_t read_type(AttributeList attributes, std::size_t keyword, std::size_t end, const Holder& holder) {
        const std::string own_name = std::string(tokens_[keyword + 1].text) + arity_suffix(tokens_, keyword + 2);
        TypeOrMethod type{.begin = attributes.empty() ? keyword : attributes.front().begin,
                          .name = keyword + 1,
                          .parent = holder.type,
                          .attributes = std::move(attributes),
                          .package = holder.package,
                          .full_name = holder.type ? found_[*holder.type].full_name + "+" + own_name
                                                   : join(followed_by(holder.package, {own_name}), "."),
                          .is_abstract = has_modifier(keyword, "abstract"),
                          .is_partial = has_modifier(keyword, "partial")};
        std::size_t i = keyword + 2;
        for (int angles = 0; i < end && !ends_header(i); i = tokens_.after(i)) {
            angles += static_cast<int>(tokens_[i].is("<")) - static_cast<int>(tokens_[i].is(">"));
            if (angles == 0 && tokens_[i].is_word() && is_upper(tokens_[i].text.empty() ? ' ' : tokens_[i].text[0])) {
                type.bases.emplace_back(tokens_[i].text);
            }
        }
        const bool has_body = tokens_[i].is("{");
        const std::size_t after = has_body ? tokens_.after(i) : i;
        type.end = after;
        found_.push_back(std::move(type));
        if (has_body) {
            scan(i + 1, tokens_.close_of(i), {holder.package, found_.size() - 1, holder.types_around + 1});
        }
        return after;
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
        return follows_type && tokens_[after_type_list(tokens_, i + 1)].is("(");
    }

    /// Skips a token that declares nothing. If it ends a member, that member's attributes are dropped.
    std::size_t step_over(std::size_t i, std::size_t end, AttributeList& attributes) const {
        if (tokens_[i].is(";") || tokens_[i].is("{")) {
            attributes.clear();
        }
        return !keyworded_ && (tokens_[i].is("=") || tokens_[i].is("=>")) ? expression_end(i, end) : tokens_.after(i);
    }

    /// Skips an initialiser or expression body, so that its calls are not taken for methods. Groovy may omit the
    /// semicolon, so the start of the next member also ends the expression.
    std::size_t expression_end(std::size_t i, std::size_t end) const {
        const auto starts_member = [&](const CodeToken& token) { return token.is("def") || token.is("void"); };
        while (i < end && !tokens_[i].is(";") && !starts_member(tokens_[i]) &&
               !(tokens_[i].is("@") && tokens_[i].indent >= 0)) {
            i = tokens_.after(i);
        }
        return i;
    }

    const TokenList& tokens_;
    std::vector<TypeOrMethod>& found_;
    /// True if methods in this language start with a keyword such as `fun`, rather than with a return type.
    bool keyworded_;
};

}  // namespace

std::vector<TypeOrMethod> declarations_in(const TokenList& tokens) {
    std::vector<TypeOrMethod> found;
    DeclarationScanner(tokens, found).scan(0, tokens.size(), {});
    return found;
}

std::string short_attribute_name(std::string_view name) {
    constexpr std::string_view suffix = "Attribute";
    name.remove_prefix(name.rfind('.') + 1);
    name.remove_suffix(name.ends_with(suffix) ? suffix.size() : 0);
    return std::string(name);
}

AttributeList attributes_at(const TokenList& tokens, std::size_t open) {
    return one_of(target_of_list(tokens, open), {"assembly", "module"})
               ? AttributeList{}
               : attributes_between(tokens, open, tokens.close_of(open));
}

std::vector<AssemblyAttribute> assembly_attributes_in(const TokenList& tokens) {
    std::vector<AssemblyAttribute> found;
    int conditions = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].is("#") && tokens[i].indent >= 0) {
            const std::string directive = lower(tokens[i + 1].text);
            const bool ends = directive == "endif" || (directive == "end" && iequals(tokens[i + 2].text, "if"));
            conditions += static_cast<int>(directive == "if") - static_cast<int>(ends);
        } else if ((tokens[i].is("[") || tokens[i].is("<")) && target_of_list(tokens, i) == "assembly") {
            const std::size_t close = close_of_list(tokens, i);
            for (Attribute& attribute : attributes_between(tokens, i, close)) {
                found.push_back({std::move(attribute.name), tokens[i].line, conditions > 0});
            }
            i = close;
        }
    }
    return found;
}

}  // namespace covscope::sources
