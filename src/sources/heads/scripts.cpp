#include <algorithm>

#include "sources/heads.hpp"

// The code here that finds JavaScript functions is also used for TypeScript, whose types are erased beforehand.
namespace covscope::sources {
namespace {

/// The first item of an arrow function: its parameters, or `async`.
std::size_t arrow_start(const ItemRun& items, std::size_t arrow) {
    return arrow - (items[arrow - 2] == "async" ? 2 : 1);
}

/// The name of the variable, field or property whose value starts at the item.
std::string name_given(const ItemRun& items, std::size_t start) {
    const bool is_key = items[start - 1] == ":" && one_of(items[start - 3], {"", ","});
    return (is_key || items[start - 1] == "=") && items.is_word(start - 2) ? std::string(items[start - 2]) : "";
}

/// The item after the expression that starts here.
std::size_t end_of_expression(const ItemRun& items, std::size_t item) {
    for (int awaited_colons = 0; item < items.size(); ++item) {
        if (items.atom(item).in_markup) {
            continue;
        }
        if (one_of(items[item], {",", ";", "else"}) && items[item - 1] != ".") {
            break;
        }
        const bool is_choice = items[item] == "?" && items[item - 1] != "?" && !one_of(items[item + 1], {"?", "."});
        awaited_colons += is_choice ? 1 : items[item] == ":" ? -1 : 0;
        if (awaited_colons < 0) {
            break;
        }
    }
    return item;
}

/// Reads an arrow function. Inside another function, an arrow whose body is one expression counts as part of the
/// enclosing statement, unless it is the value of a declared variable.
std::optional<FunctionHead> javascript_arrow(const ItemRun& items, std::size_t arrow, const Site& site) {
    // In a chain such as `a => b => ...`, only the last arrow is recorded as a function.
    if (arrow == 0 || items[arrow + 2] == "=>" || (items[arrow + 1] == "async" && items[arrow + 3] == "=>")) {
        return std::nullopt;
    }
    const std::size_t start = arrow_start(items, arrow);
    std::size_t outermost = start;
    while (outermost > 1 && items[outermost - 1] == "=>") {
        outermost = arrow_start(items, outermost - 1);
    }
    if (items[arrow + 1] == "{") {
        return block_at(items, start, arrow + 1, name_given(items, outermost));
    }
    const Words declarers{"const", "let", "var"};
    const bool is_variable =
        items[outermost - 1] == "=" &&
        (one_of(items[outermost - 3], declarers) || (items[outermost - 3] == "," && one_of(items[0], declarers)));
    if (site.in_function && !is_variable) {
        return std::nullopt;
    }
    FunctionHead head =
        expression_at(items, start, arrow + 1, end_of_expression(items, arrow + 1), name_given(items, outermost));
    head.always_runs = true;
    return head;
}

/// Reads a function that is written with the `function` keyword. `name` is the index of the token before the parameter
/// list.
std::optional<FunctionHead> javascript_function(const ItemRun& items, std::size_t name, std::size_t brace) {
    const bool is_named = items.is_word(name) && items[name] != "function";
    std::size_t keyword = name - (is_named ? 1 : 0);
    keyword -= items[keyword] == "*" ? 1 : 0;
    if (items[keyword] != "function") {
        return std::nullopt;
    }
    const std::size_t start = keyword - (items[keyword - 1] == "async" ? 1 : 0);
    return block_at(items, start, brace, is_named ? std::string(items[name]) : name_given(items, start));
}

std::optional<FunctionHead> javascript_method(const ItemRun& items, std::size_t name, std::size_t brace) {
    name -= items[name] == "?" ? 1 : 0;
    std::size_t start = name;
    while (one_of(items[start - 1],
                  {"*", "#", "async", "get", "set", "static", "public", "private", "protected", "override"})) {
        --start;
    }
    if (name >= items.size() || !(start == 0 || one_of(items[start - 1], {",", "{"}) || items.starts_line(start))) {
        return std::nullopt;
    }
    return block_at(items, start, brace, items.is_word(name) ? std::string(items[name]) : "");
}

}  // namespace

std::optional<FunctionHead> javascript_head(const ItemRun& items, std::size_t item, const Site& site) {
    if (!one_of(items[item], {"=>", "{"}) || items.atom(item).in_markup) {
        return std::nullopt;
    }
    if (items[item] == "=>") {
        return javascript_arrow(items, item, site);
    }
    const bool may_be_member = site.is_statement && site.within != Braces::block;
    if (items[item - 1] != "(") {
        return may_be_member && item == 1 && items[0] == "static" ? std::optional(block_at(items, 0, item, "static"))
                                                                  : std::nullopt;
    }
    std::optional<FunctionHead> head = javascript_function(items, item - 2, item);
    return !head && may_be_member ? javascript_method(items, item - 2, item) : head;
}

/// coverage.py gives a lambda no line of its own, so lambdas are left out.
std::optional<FunctionHead> python_head(const ItemRun& items, std::size_t item, const Site& /*site*/) {
    const std::size_t colon = items[item] == "def" ? items.find({":"}, item) : items.size();
    if (colon + 1 >= items.size()) {
        return std::nullopt;
    }
    const std::string name(items[item + 1]);
    return items[colon + 1] == "{" ? block_at(items, 0, colon + 1, name)
                                   : expression_at(items, 0, colon + 1, items.size(), name);
}

}  // namespace covscope::sources
