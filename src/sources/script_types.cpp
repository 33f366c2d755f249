#include "sources/script_types.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "sources/heads.hpp"
#include "sources/nesting.hpp"

namespace covscope::sources {
namespace {

/// The deepest nesting of type arguments that is read. It bounds the recursion, and the time spent on a chain of
/// comparisons such as `a < a < a`.
constexpr int deepest_type_arguments = 40;

/// The index of the item after a type, or nothing if the items do not form a type.
using TypeEnd = std::optional<std::size_t>;

class TypeReader {
public:
    explicit TypeReader(const ItemRun& items, int depth = 0) : items_(items), depth_(depth) {}

    TypeEnd after_type(std::size_t item) const {
        // A conditional type is `A extends B ? C : D`.
        int awaited_questions = 0;
        int awaited_colons = 0;
        for (TypeEnd end = after_operand(item); end; end = after_operand(*end + 1)) {
            const std::string_view next = items_[*end];
            if (next == "extends") {
                ++awaited_questions;
            } else if (next == "?" && awaited_questions > 0) {
                --awaited_questions;
                ++awaited_colons;
            } else if (next == ":" && awaited_colons > 0) {
                --awaited_colons;
            } else if (!joins_operands(*end)) {
                return end;
            }
        }
        return std::nullopt;
    }

    /// Skips the list of type arguments or parameters whose `<` is at `item`.
    TypeEnd after_angles(std::size_t item) const {
        const TypeReader inner(items_, depth_ + 1);
        TypeEnd end = depth_ < deepest_type_arguments ? TypeEnd(item) : std::nullopt;
        while (end && (*end == item || one_of(items_[*end], {",", "="}))) {
            end = items_[*end + 1] == ">" ? *end + 1 : inner.after_type(*end + 1);
        }
        return end && items_[*end] == ">" ? TypeEnd(*end + 1) : std::nullopt;
    }

private:
    bool joins_operands(std::size_t item) const {
        const std::string_view text = items_[item];
        return (one_of(text, {"|", "&"}) && !one_of(items_[item + 1], {text, "="})) ||
               (text == "is" && !items_.starts_line(item)) ||
               (text == "=>" && items_[item - 1] == "(" && holds_parameters(item - 1));
    }

    /// Whether the parentheses are the parameter list of a function type, as in `(a: A) => B`. The alternative is that
    /// they only group a return type, as in `(x): (A | B) => x`, where the `=>` belongs to the arrow function.
    bool holds_parameters(std::size_t group) const {
        const ItemRun inside(items_.atoms(), items_.inside(group));
        return inside[0] == "..." || one_of(inside[1], {"", ":", ",", "?"});
    }

    bool is_prefix(std::size_t item) const {
        return one_of(items_[item], {"|", "&", "-"}) ||
               (one_of(items_[item], {"keyof", "typeof", "readonly", "unique", "infer", "asserts", "new", "abstract",
                                      "const", "in", "out"}) &&
                (items_.is_word(item + 1) || one_of(items_[item + 1], {"(", "[", "{", "<"})) &&
                (!items_.starts_line(item + 1) || items_[item] == "keyof"));
    }

    TypeEnd after_operand(std::size_t item) const {
        while (is_prefix(item)) {
            ++item;
        }
        TypeEnd end = items_[item] == "<" ? after_angles(item) : item;
        if (!end || *end >= items_.size() ||
            (items_.atom(*end).kind == Token::Kind::symbol && !items_.atom(*end).opens())) {
            return std::nullopt;
        }
        end = *end + (items_[*end] == "import" ? 2 : 1);
        while (end) {
            if (items_[*end] == "." && items_.is_word(*end + 1)) {
                end = *end + 2;
            } else if (items_.starts_line(*end) || !one_of(items_[*end], {"[", "<"})) {
                break;
            } else {
                end = items_[*end] == "[" ? *end + 1 : after_angles(*end);
            }
        }
        return end;
    }

    const ItemRun& items_;
    int depth_;
};

/// The kind of brackets around an item. This decides what a colon means, unless it belongs to a `?` or `case`. For
/// example, in `a: B` the colon starts a type inside a class body, but not inside an object literal.
enum class Enclosure { braces, class_body, other };

struct Enclosed {
    Span span;
    Enclosure enclosure;
};

/// Finds the types directly inside one pair of brackets.
class TypeFinder {
public:
    TypeFinder(Atoms& atoms, Enclosed group, std::vector<Span>& types)
        : atoms_(atoms), items_(atoms, group.span), reader_(items_), enclosure_(group.enclosure), types_(types) {}

    /// Records the types. Nested bracket groups are added to `waiting` and searched later, unless they are part of a
    /// type.
    void find(std::vector<Enclosed>& waiting) {
        for (std::size_t item = 0; item < items_.size();) {
            const Atom& atom = items_.atom(item);
            if (const TypeEnd end = atom.in_markup ? std::nullopt : take_type_at(item)) {
                item = *end;
                continue;
            }
            if (atom.closer > 0) {
                waiting.push_back({items_.inside(item), enclosure_opened_by(atom)});
            }
            if (!atom.in_markup) {
                note_code(item);
            }
            ++item;
        }
    }

private:
    Enclosure enclosure_opened_by(const Atom& opener) {
        if (opener.symbol != '{' || opener.in_markup) {
            return Enclosure::other;
        }
        return std::exchange(awaits_class_body_, false) ? Enclosure::class_body : Enclosure::braces;
    }

    bool is_keyword(std::size_t item, Words words) const {
        return items_.is_word(item) && one_of(items_[item], words) && items_[item - 1] != "." &&
               !one_of(items_[item + 1], {":", ",", "=", ";", "?", ""});
    }

    /// Whether the item is the `?` of a conditional expression, and not `?.`, `??` or the mark of something optional.
    bool starts_choice(std::size_t item) const {
        const bool is_optional_method =
            enclosure_ == Enclosure::class_body && items_.touches(item) && one_of(items_[item + 1], {"(", "<"});
        return items_[item] == "?" && items_[item - 1] != "?" && !is_optional_method &&
               !one_of(items_[item + 1], {"?", ":", ",", ";", "=", ""}) &&
               (items_[item + 1] != "." || !items_.touches(item + 1));
    }

    void note_code(std::size_t item) {
        const bool is_case = enclosure_ == Enclosure::braces && is_keyword(item, {"case"});
        if (items_[item] == ";" || (items_.starts_line(item) && items_[item - 1] != "," && items_.is_word(item))) {
            in_declaration_ = false;
        }
        if (is_case || starts_choice(item)) {
            ++awaited_colons_;
        } else if (items_[item] == ":" && awaited_colons_ > 0) {
            --awaited_colons_;
        } else if (is_keyword(item, {"class"}) && items_[item + 1] != "(") {
            awaits_class_body_ = true;
        } else if (is_keyword(item, {"let", "const", "var", "using"}) && items_[item + 1] != "(") {
            in_declaration_ = true;
        }
    }

    TypeEnd erased(std::size_t from, TypeEnd end) {
        if (end) {
            types_.push_back(items_.span(from, *end));
        }
        return end;
    }

    TypeEnd take_type_at(std::size_t item) {
        if (items_[item] == ":") {
            return erased(item - (one_of(items_[item - 1], {"?", "!"}) ? 1 : 0), after_annotation(item));
        }
        if (items_[item] == "<") {
            return take_angles(item);
        }
        if (is_keyword(item, {"as", "satisfies"}) && item > 0 && !items_.touches(item + 1)) {
            return take_cast(item);
        }
        if (!is_keyword(item, {"type", "interface"}) || !items_.is_word(item + 1) || items_.starts_line(item + 1)) {
            return std::nullopt;
        }
        const TypeEnd head = items_[item + 2] == "<" ? reader_.after_angles(item + 2) : item + 2;
        if (head && items_[item] == "type") {
            return items_[*head] == "=" ? erased(item + 2, reader_.after_type(*head + 1)) : std::nullopt;
        }
        return head ? take_interface(item + 2, *head) : std::nullopt;
    }

    TypeEnd after_annotation(std::size_t colon) const {
        const bool follows_parameters = items_[colon - 1] == "(";
        if (awaited_colons_ > 0) {
            // Inside a conditional expression, a colon may belong to the `?` or start a return type.
            // `a ? (b): C => d : e` has both kinds. Assume a return type if the colon has a space after it and none
            // before.
            const TypeEnd end = follows_parameters && items_.touches(colon) && !items_.touches(colon + 1)
                                    ? reader_.after_type(colon + 1)
                                    : std::nullopt;
            return end && one_of(items_[*end], {"=>", "{"}) ? end : std::nullopt;
        }
        const std::size_t name = colon - (items_[colon - 1] == "!" ? 2 : 1);
        const bool follows_variable =
            in_declaration_ && one_of(items_[name - 1], {"let", "const", "var", "using", ","});
        return enclosure_ != Enclosure::braces || follows_parameters || follows_variable ? reader_.after_type(colon + 1)
                                                                                         : std::nullopt;
    }

    /// Erases the type arguments or parameters that start at this `<`. After a value, `<` may be a comparison instead,
    /// so the token after the `>` decides. For example, the `(` in `f<T>(x)` shows that `<T>` is a list of type
    /// arguments.
    TypeEnd take_angles(std::size_t item) {
        const TypeEnd end = items_[item - 1] == "<" ? std::nullopt : reader_.after_angles(item);
        if (!end) {
            return std::nullopt;
        }
        const bool follows_value = item > 0 && !one_of(items_[item - 1], {"return", "await", "yield"}) &&
                                   (items_.atom(item - 1).kind != Token::Kind::symbol || items_.atom(item - 1).opens());
        if (follows_value && !items_.starts_line(*end) &&
            !one_of(items_[*end], {"(", "\"", "{", "extends", "implements", ",", ";", ".", ""})) {
            return std::nullopt;
        }
        if (!follows_value && *end < items_.size()) {
            Atom& next = atoms_[items_.span(*end, *end).begin];
            next.starts_line = items_.starts_line(item);
            next.excludes_statement |= items_.atom(item).excludes_statement;
        }
        return erased(item, end);
    }

    /// Erases the type in a cast, turning `x as T` into `x as const`. The word `const` is put on the type's last line,
    /// so that the expression still ends on the same line.
    TypeEnd take_cast(std::size_t keyword) {
        const TypeEnd end = reader_.after_type(keyword + 1);
        if (end) {
            const Span type = items_.span(keyword + 1, *end);
            Atom& last = atoms_[type.end - 1];
            static_cast<Token&>(last) = {.text = "const", .kind = Token::Kind::word, .line = last.last_line()};
            types_.push_back({type.begin, type.end - 1});
        }
        return end;
    }

    /// Erases an interface's type parameters, bases and members, which leaves `interface Name {}`.
    TypeEnd take_interface(std::size_t after_name, std::size_t bases) {
        TypeEnd body = bases;
        while (body && one_of(items_[*body], {"extends", ","})) {
            body = reader_.after_type(*body + 1);
        }
        if (!body || items_[*body] != "{") {
            return std::nullopt;
        }
        erased(after_name, body);
        types_.push_back(items_.inside(*body));
        return *body + 1;
    }

    Atoms& atoms_;
    ItemRun items_;
    TypeReader reader_;
    Enclosure enclosure_;
    std::vector<Span>& types_;
    int awaited_colons_ = 0;
    bool awaits_class_body_ = false;
    bool in_declaration_ = false;
};

}  // namespace

void erase_script_types(Atoms& nested_atoms) {
    std::vector<Span> types;
    std::vector<Enclosed> waiting{{{0, nested_atoms.size()}, Enclosure::braces}};
    while (!waiting.empty()) {
        const Enclosed group = waiting.back();
        waiting.pop_back();
        TypeFinder(nested_atoms, group, types).find(waiting);
    }
    // Mark each token that is to be erased by setting its line to -1, which no real token has.
    for (const Span type : types) {
        for (std::size_t i = type.begin; i < type.end; ++i) {
            nested_atoms[i].line = -1;
        }
    }
    std::erase_if(nested_atoms, [](const Atom& atom) { return atom.line < 0; });
    if (!types.empty()) {
        pair_brackets(nested_atoms);
    }
}

}  // namespace covscope::sources
