#include "sources/heads.hpp"

namespace covscope::sources {
namespace {

/// Whether the token at `item` is part of the member's initial value: an `=` comes before it, and the member is not an
/// operator such as `operator ==`.
bool is_initial_value(const ItemRun& items, std::size_t item) {
    return items.find({"="}, 0, item) < item && items.find({"operator"}, 0, item) >= item;
}

FunctionHead csharp_method(const ItemRun& items, std::size_t item, const Site& site) {
    const std::string name = name_declared(items, item);
    FunctionHead head =
        items[item] == "{" ? block_at(items, 0, item, name) : expression_at(items, 0, item + 1, items.size(), name);
    head.compiler_generated =
        site.within == Braces::block || items.find({"async"}, 0, item) < item || items.holds(head.body, {"yield"});
    return head;
}

/// Whether the `{` or `=>` starts the body of a method, a local function, or an accessor.
bool starts_csharp_body(const ItemRun& items, std::size_t item, const Site& site) {
    if (site.is_member && site.within == Braces::type_body) {
        // In `int X { get; } = 1`, the braces before the `=` list accessors, and are not a body.
        return site.is_body && !is_initial_value(items, item) && items[item + 1] != "=";
    }
    // Do not mistake an arm of a `switch` expression for a local function. Both have `=>`, but only the function ends
    // in a semicolon.
    if (!site.is_statement || (items[item] != "{" && items[items.size() - 1] != ";")) {
        return false;
    }
    if (site.within == Braces::value) {
        return !site.in_function && item < 3 && one_of(items[item - 1], {"get", "set", "init"});
    }
    return is_method_body(items, item);
}

}  // namespace

/// Finds the C# function whose body starts at the item. A lambda whose body is one expression is left out: it shares
/// its lines with the enclosing statement, or becomes an expression tree for a query.
std::optional<FunctionHead> csharp_head(const ItemRun& items, std::size_t item, const Site& site) {
    if (!one_of(items[item], {"{", "=>"})) {
        return std::nullopt;
    }
    // After `@<`, Razor continues with markup, which is not C#.
    if (const std::size_t at = items.find({"@"}, 0, item + 2); items[at + 1] == "<") {
        return std::nullopt;
    }
    if (starts_csharp_body(items, item, site)) {
        return csharp_method(items, item, site);
    }
    const std::size_t before = item - (items[item - 1] == "(" ? 2 : 1);
    if (items[item] != "{" || (items[item - 1] != "=>" && items[before] != "delegate")) {
        return std::nullopt;
    }
    FunctionHead head =
        block_at(items, item - 1, item, site.is_member ? items.last_word_before(items.find({"="})) : "");
    head.compiler_generated = true;
    return head;
}

/// Finds an F# function. A nested function counts as part of the outer one. The exception is a computation expression
/// such as `task { ... }`, which the compiler turns into a type of its own.
std::optional<FunctionHead> fsharp_head(const ItemRun& items, std::size_t item, const Site& site) {
    if (site.in_function && items[item] == "{" && items.atom(item).line > 0 &&
        one_of(items[item - 1], {"task", "backgroundTask", "async", "seq"})) {
        FunctionHead head = expression_at(items, item - 1, item, item + 1, "");
        head.body = items.inside(item);
        head.compiler_generated = true;
        return head;
    }
    const Span whole = items.span(0, items.size());
    if (item > 0 || !site.is_member || items.find({"let", "member", "override", "default", "new", "and"}, 0, 3) > 2 ||
        !(site.is_body || items.holds(whole, {"fun", "function"}))) {
        return std::nullopt;
    }
    std::size_t name = 0;
    while (one_of(items[name], {"let", "and", "rec", "static", "member", "override", "default", "inline", "private",
                                "internal", "public", "mutable"})) {
        ++name;
    }
    name += items[name + 1] == "." ? 2 : 0;
    return expression_at(items, 0, 0, items.size(), name < items.size() ? std::string(items.atom(name).text) : "");
}

std::optional<FunctionHead> visual_basic_head(const ItemRun& items, std::size_t item, const Site& site) {
    const std::string word = lower(items[item]);
    if (!site.is_body || !one_of(word, {"sub", "function", "property", "operator"}) ||
        items.find({"="}, 0, item) < item) {
        return std::nullopt;
    }
    // Visual Basic's indented blocks appear here as synthetic braces, and a body's block is followed by `End`. Braces
    // with no `End` after them are an initial value.
    const std::size_t block = items.find({"{"}, item);
    if (!iequals(items[block + 1], "end")) {
        return std::nullopt;
    }
    // A name that is a keyword is written in square brackets.
    const ItemRun name(items.atoms(), items[item + 1] == "[" ? items.inside(item + 1) : items.span(item + 1, item + 2));
    FunctionHead head = block_at(items, 0, block, std::string(name[0]));
    head.last = items.size() - 1;
    head.compiler_generated = items.find({"Async", "Iterator"}, 0, item) < item;
    return head;
}

}  // namespace covscope::sources
