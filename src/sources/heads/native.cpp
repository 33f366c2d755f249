#include <algorithm>

#include "sources/heads.hpp"

namespace covscope::sources {
namespace {

/// Whether the word may follow the parameters of a function.
bool is_c_qualifier(std::string_view word) {
    return one_of(word, {"const", "volatile", "noexcept", "override", "final", "try"}) || is_macro_name(word);
}

/// The index of the function's name in a signature that ends before `end`, or `size()` if there is none. The signature
/// may have macro calls before and after the name, and the name itself may be in capitals like a macro's.
std::size_t c_function_name(const ItemRun& items, std::size_t end) {
    std::size_t plain = items.size();
    std::size_t macro = items.size();
    bool macro_has_type = false;
    for (std::size_t item = 0; item < end && !(std::min(plain, macro) < item && one_of(items[item], {":", "->"}));
         ++item) {
        if (items[item] == "operator") {
            return item;
        }
        const std::size_t name = item - (items[item - 1] == "<" ? 2 : 1);
        if (items[item] != "(" || items[item + 1] == "(" || !items.is_word(name) ||
            one_of(items[name], {"decltype", "__attribute__", "__declspec", "requires", "noexcept", "throw", "alignas",
                                 "explicit", "sizeof", "void", "int", "const"})) {
            continue;
        }
        if (!is_macro_name(items[name])) {
            plain = name;
        } else if (!macro_has_type) {
            macro = name;
            macro_has_type = name > 0 && !items.starts_line(name) && items[name - 1] != "(";
        }
    }
    // In `declare(a) int GET()`, the function is `GET` despite its capitals. The return type `int` comes after
    // `declare(a)`, so `declare` must be a macro.
    const bool type_follows_plain =
        plain < macro && macro < end && items.is_word(macro - 1) && !is_c_qualifier(items[macro - 1]);
    return plain < end && !type_follows_plain ? plain : macro;
}

std::string c_qualified_name(const ItemRun& items, std::size_t name, std::size_t end) {
    if (items[name] == "operator") {
        return operator_name(items, name, end);
    }
    const std::string own = (items[name - 1] == "~" ? "~" : "") + std::string(items[name]);
    const std::size_t colons = name - (items[name - 1] == "~" ? 2 : 1);
    return items[colons] == "::" ? std::string(items[colons - (items[colons - 1] == "<" ? 2 : 1)]) + "::" + own : own;
}

/// Whether the braces belong to a C++ `requires` expression, as in `requires requires (T a) { a + 1; }`. The braces
/// after a plain `requires (N > 1)` do not: they are the function's body.
bool is_requirement(const ItemRun& items, std::size_t brace) {
    const std::size_t keyword = brace - (items[brace - 1] == "(" ? 2 : 1);
    return items[keyword] == "requires" && one_of(items[keyword - 1], {"requires", "&", "|", "and", "or"}) &&
           items.find({"requires"}) < keyword;
}

/// Whether an `=` before `end` initialises a variable, as opposed to giving a template parameter its default. Template
/// parameters are normally one `<...>` item, which the search skips. A comparison such as `N < 2` among them prevents
/// that grouping, so the search then starts at the last `<`.
bool has_c_value(const ItemRun& items, std::size_t end) {
    std::size_t start = 0;
    const std::size_t list = items.find({"template"}, 0, end) + 1;
    if (list < end && items.atom(list).closer == 0) {
        for (std::size_t item = list; item < end; item = items.find({"<"}, item + 1, end)) {
            start = item;
        }
    }
    return items.find({"="}, start, end) < end;
}

/// Whether the braces hold an initialiser or enumerators, and not a function's body. Examples are `decltype(a) b{1};`,
/// `int a GUARDED_BY(mutex){1};` and `MACRO(a) enum B {c};`.
bool is_data_in_braces(const ItemRun& items, std::size_t name, std::size_t brace) {
    if (items.find({"typedef", "enum"}, name, brace) < brace) {
        return true;
    }
    const bool follows_variable = items.is_word(brace - 1) && !is_c_qualifier(items[brace - 1]);
    return items[brace + 1] == ";" && (name == items.size() || is_macro_name(items[name]) || follows_variable) &&
           !items.holds(items.inside(brace), {";"});
}

/// Whether the brace follows a signature with a return type, and not a loop, a lambda or a macro's arguments.
bool follows_typed_signature(const ItemRun& items, std::size_t brace) {
    std::size_t parameters = brace - 1;
    while (items.is_word(parameters) && !one_of(items[parameters], {"else", "do", "try"})) {
        --parameters;
    }
    const std::size_t name = parameters - 1;
    const bool has_type = one_of(items[name - 1], {"*", "&", "<", "::"}) || items.is_word(name - 1);
    return items[parameters] == "(" && items.is_word(name) && has_type && !items.starts_line(name) &&
           !is_macro_name(items[name]) && !one_of(items[name - 1], {"else", "do"}) &&
           !one_of(items[name], {"if", "constexpr", "for", "while", "switch", "catch", "noexcept"});
}

/// Whether a statement inside a function's body is itself a function definition. That happens if the outer "function"
/// is really a macro that opens a namespace. An example is the outer `SUITE` in
/// `SUITE(a) { SUITE(b) { int c() {...} } }`.
bool is_function_in_block(const ItemRun& items, std::size_t brace) {
    return brace + 1 == items.size() && follows_typed_signature(items, brace) &&
           items.find({"if", "else", "for", "while", "return", "[", ".", "->", ":"}) == items.size();
}

/// The index of the brackets around a function's name, as in `int (max)()` or `void (*handler(int))(int)`, or `size()`.
std::size_t brackets_around_name(const ItemRun& items, std::size_t end) {
    std::size_t group = items.find({"("}, 0, end);
    while (group < end && !one_of(items[group + 1], {"(", "["})) {
        group = items.find({"("}, group + 1, end);
    }
    return group;
}

FunctionHead c_function_at(const ItemRun& items, std::size_t name, std::size_t brace) {
    const bool has_plain_name = name < brace && !is_macro_name(items[name]);
    if (const std::size_t group = has_plain_name ? items.size() : brackets_around_name(items, brace); group < brace) {
        const ItemRun inside(items.atoms(), items.inside(group));
        return block_at(items, group, brace, inside.last_word_before(inside.find({"("})));
    }
    return name < brace ? block_at(items, name, brace, c_qualified_name(items, name, brace))
                        : block_at(items, 0, brace, items.last_word_before(brace));
}

}  // namespace

bool is_macro_name(std::string_view name) {
    return name.starts_with("__") || std::ranges::none_of(name, [](char c) { return is_letter(c) && !is_upper(c); });
}

bool holds_c_members(const ItemRun& items) {
    const std::size_t block = items.find({"{"});
    if (block == items.size()) {
        return false;
    }
    const ItemRun inside(items.atoms(), items.inside(block));
    for (std::size_t item = 0; item < inside.size(); ++item) {
        if ((inside[item] == ":" && one_of(inside[item - 1], {"public", "protected", "private"})) ||
            (inside[item] == "{" && follows_typed_signature(inside, item))) {
            return true;
        }
    }
    return false;
}

bool has_auto_parameter(const ItemRun& items) {
    const std::size_t name = c_function_name(items, items.find({"{"}));
    const std::size_t parameters = items.find({"("}, name + (items[name + 2] == "(" ? 2 : 1));
    if (parameters == items.size()) {
        return false;
    }
    const ItemRun inside(items.atoms(), items.inside(parameters));
    return inside.find({"auto"}) < inside.size();
}

/// Recognises a C or C++ function at its opening brace. Lambdas do not count, since a compiler emits a lambda only if
/// it is used.
std::optional<FunctionHead> c_head(const ItemRun& items, std::size_t item, const Site& site) {
    const bool is_local =
        site.is_statement && site.in_function && items[item] == "{" &&
        (site.within == Braces::type_body || (site.within == Braces::block && is_function_in_block(items, item)));
    // Skip braces that are not a body: a constructor's member initialisers, as in `A() : b{1}, c{2} {`, and `requires`
    // expressions.
    if (!(site.is_body || is_local) || items[item] != "{" || one_of(items[item + 1], {",", "{", "..."}) ||
        is_requirement(items, item)) {
        return std::nullopt;
    }
    const std::size_t name = c_function_name(items, item);
    if (has_c_value(items, items[name] == "operator" ? name : item) || (name == items.size() && is_local) ||
        is_data_in_braces(items, name, item)) {
        return std::nullopt;
    }
    FunctionHead head = c_function_at(items, name, item);
    head.is_declaration = true;
    head.on_demand = is_local;
    // In `void a() try {...} catch (...) {...}`, the handlers are part of the body.
    if (items[item + 1] == "catch") {
        head.last = items.size() - 1;
        head.body = items.span(item, items.size());
    }
    return head;
}

std::optional<FunctionHead> rust_head(const ItemRun& items, std::size_t item, const Site& site) {
    if (items[item] == "fn" && items.is_word(item + 1)) {
        const std::size_t body = items.find({"{", ";"}, item);
        return items[body] == "{" ? std::optional(block_at(items, 0, body, std::string(items[item + 1])))
                                  : std::nullopt;
    }
    const bool is_closure = !site.in_function && items[item] == "{" && items[item - 1] == "|";
    return is_closure ? std::optional(block_at(items, item, item, "")) : std::nullopt;
}

std::optional<FunctionHead> go_head(const ItemRun& items, std::size_t item, const Site& site) {
    // In `[]func() {` and `map[K]func() func() {`, `func` names a type and the brace opens a composite literal.
    if (items[item] != "func" || one_of(items[item - 1], {"[", "chan", "*"}) || items[item - 2] == "func") {
        return std::nullopt;
    }
    std::size_t body = item;
    do {
        body = items.find({"{", ",", ";", "=", ":", ":="}, body + 1);
    } while (items[body] == "{" && one_of(items[body - 1], {"struct", "interface"}));
    if (items[body] != "{") {
        return std::nullopt;
    }
    std::string name = one_of(items[item - 1], {"=", ":="}) ? items.last_word_before(item) : "";
    if (site.is_member && item == 0) {
        const bool has_receiver = items[1] == "(";
        const ItemRun receiver(items.atoms(), has_receiver ? items.inside(1) : Span{});
        name = has_receiver ? receiver.last_word_before(receiver.size()) + "." : "";
        name += items[has_receiver ? 2 : 1];
    }
    return block_at(items, item, body, name);
}

}  // namespace covscope::sources
