#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <boost/container/small_vector.hpp>

#include "base/text.hpp"
#include "sources/atoms.hpp"

// Finds the head of a function, which is the part before its body, in each language.
namespace covscope::sources {

/// A span of atoms, seen as a list of items. An item is one token, or a whole bracketed group, whose text is then its
/// opening bracket. `operator[]` takes any index, and gives an empty text outside the span.
class ItemRun {
public:
    ItemRun(const Atoms& atoms, Span span);

    std::size_t size() const { return starts_.size(); }
    const Atom& atom(std::size_t item) const { return atoms_[starts_[item]]; }
    /// The item's text. For any literal, and for the text between JSX tags, that is `"`.
    std::string_view operator[](std::size_t item) const {
        return item >= size() ? "" : atom(item).kind >= Token::Kind::prose ? "\"" : atom(item).text;
    }
    bool is_word(std::size_t item) const { return item < size() && atom(item).kind == Token::Kind::word; }
    bool starts_line(std::size_t item) const { return item < size() && atom(item).starts_line; }
    /// Whether there is no space between this item and the previous one.
    bool touches(std::size_t item) const;
    /// The first item in [`from`, `to`) that has one of these texts, or `size()`.
    std::size_t find(Words texts, std::size_t from = 0, std::size_t to = std::string::npos) const;
    /// The atoms of the items in [`from`, `to`).
    Span span(std::size_t from, std::size_t to) const;
    /// The atoms between the brackets of a group.
    Span inside(std::size_t item) const { return {starts_[item] + 1, atom(item).closer}; }
    /// Whether any atom in the span, at any depth, has one of these texts.
    bool holds(Span span, Words texts) const;
    /// The index of the previous item, skipping a `<...>`. For the `(` of `Name<T>(`, that is the index of `Name`.
    std::size_t before_generics(std::size_t item) const;
    std::string last_word_before(std::size_t item) const;
    const Atoms& atoms() const { return atoms_; }

private:
    const Atoms& atoms_;
    boost::container::small_vector<std::size_t, 32> starts_;
    std::size_t end_;
};

/// What a pair of braces holds.
enum class Braces {
    block,      ///< Statements.
    value,      ///< A part of the statement around them, such as an object.
    type_body,  ///< The members of a type.
};

/// Where in the code a run of items is.
struct Site {
    /// The items are a whole statement, and not the inside of round or square brackets.
    bool is_statement = false;
    /// The items are a statement directly in a file or type, and not in a function.
    bool is_member = false;
    /// The items are a statement directly in a file or type, and one of the grammar's `body` rules recognised it as
    /// code.
    bool is_body = false;
    bool in_function = false;
    /// If the items are a statement: the kind of braces around it.
    Braces within = Braces::block;
};

struct FunctionHead {
    /// Empty for a lambda.
    std::string name;
    /// The indexes of the function's first and last items.
    std::size_t first = 0;
    std::size_t last = 0;
    Span body;
    /// The body is statements, and not one expression.
    bool is_block = false;
    /// .NET's compilers move the body into a generated type or method, as they do for `async`.
    bool compiler_generated = false;
    /// The whole statement is this function's declaration, so everything before the body is its signature.
    bool is_declaration = false;
    /// The body is one expression that always counts as code, even if it matches `Grammar::idle`, the pattern for
    /// statements that reports do not list.
    bool always_runs = false;
    /// A compiler emits the function only if it is used.
    bool on_demand = false;
};

FunctionHead block_at(const ItemRun& items, std::size_t first, std::size_t brace, std::string name);
/// A function whose body is the items in [`from`, `to`).
FunctionHead expression_at(const ItemRun& items, std::size_t first, std::size_t from, std::size_t to, std::string name);

/// An operator's name, such as `operator+`. `word` is the index of `operator`, and the signature ends before `end`.
std::string operator_name(const ItemRun& items, std::size_t word, std::size_t end);
/// The name before the parameters in `int Next(int n)`, or else the last word before `end`.
std::string name_declared(const ItemRun& items, std::size_t end);
/// The name of the class, struct or the like that the items declare, or "".
std::string type_declared(const ItemRun& items);
/// Whether the `{` or `=>` starts the body of a local function in C#, and not of a loop or an
/// initialiser.
bool is_method_body(const ItemRun& items, std::size_t brace);

/// Whether the first `{...}` among the items starts with a Java method. If so, `A(...) {...}` in an enum is a constant
/// with its own methods, and not a constructor.
bool holds_java_methods(const ItemRun& items);
/// Whether a C or C++ name looks like a macro: it has no lower-case letter, or starts with `__`.
bool is_macro_name(std::string_view name);
/// Whether the first `{...}` among the items contains a function or a label such as `public:`. If so, the braces are a
/// C++ class or namespace, and not a function's body.
bool holds_c_members(const ItemRun& items);
/// Whether a C++ function has a parameter of type `auto`, which makes it a template.
bool has_auto_parameter(const ItemRun& items);

/// If the token at `item` introduces a function, returns that function. Depending on the language, the token is `fn`,
/// `=>`, the body's `{` or the like.
using HeadFinder = std::optional<FunctionHead> (*)(const ItemRun& items, std::size_t item, const Site& site);

std::optional<FunctionHead> csharp_head(const ItemRun& items, std::size_t item, const Site& site);
std::optional<FunctionHead> fsharp_head(const ItemRun& items, std::size_t item, const Site& site);
std::optional<FunctionHead> visual_basic_head(const ItemRun& items, std::size_t item, const Site& site);
std::optional<FunctionHead> c_head(const ItemRun& items, std::size_t item, const Site& site);
std::optional<FunctionHead> rust_head(const ItemRun& items, std::size_t item, const Site& site);
std::optional<FunctionHead> go_head(const ItemRun& items, std::size_t item, const Site& site);
std::optional<FunctionHead> java_head(const ItemRun& items, std::size_t item, const Site& site);
std::optional<FunctionHead> kotlin_head(const ItemRun& items, std::size_t item, const Site& site);
std::optional<FunctionHead> javascript_head(const ItemRun& items, std::size_t item, const Site& site);
std::optional<FunctionHead> python_head(const ItemRun& items, std::size_t item, const Site& site);

}  // namespace covscope::sources
