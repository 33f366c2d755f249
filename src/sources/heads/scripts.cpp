#include <algorithm>

#include "sources/heads.hpp"

namespace covscope::sources {
namespace {

/// The `{` that follows the parameters, past any result type, or `size()`.
std::size_t javascript_body(const ItemRun& items, std::size_t parameters) {
    if (items[parameters + 1] != ":") {
        return items[parameters + 1] == "{" ? parameters + 1 : items.size();
    }
    int depth = 0;
    for (std::size_t item = parameters + 2; item < items.size() && items[item] != ";"; ++item) {
        depth += items[item] == "<" ? 1 : items[item] == ">" ? -1 : 0;
        if (depth == 0 && one_of(items[item], {",", "="})) {
            break;
        }
        const bool is_type = one_of(items[item - 1], {":", "|", "&", "=>", "?", "extends", "is", "keyof"});
        if (depth == 0 && items[item] == "{" && !is_type) {
            return item;
        }
    }
    return items.size();
}

/// The first item of an arrow function: its parameters, or `async`.
std::size_t arrow_start(const ItemRun& items, std::size_t arrow) {
    std::size_t start = arrow - 1;
    for (std::size_t item = arrow - 1; item < arrow && arrow - item < 30 && !one_of(items[item], {"=", "=>"}); --item) {
        if (items[item] == "(" && (item + 1 == arrow || items[item + 1] == ":")) {
            start = items.before_generics(item) + 1;
            break;
        }
    }
    return start - (items[start - 1] == "async" ? 1 : 0);
}

/// That of the variable, field or property whose value starts at the item.
std::string name_given(const ItemRun& items, std::size_t start) {
    if (items[start - 1] == "=" || (items[start - 1] == "=>" && items.find({"="}, 0, start) < start)) {
        const std::size_t end = items[start - 1] == "=" ? start : items.find({"="});
        return items.last_word_before(std::min(items.find({":"}, 0, end), end));
    }
    return items[start - 1] == ":" && items.is_word(start - 2) ? std::string(items[start - 2]) : "";
}

/// One that is a single expression looks like one of TypeScript's function types, unless something rules that out.
std::optional<FunctionHead> javascript_arrow(const ItemRun& items, std::size_t arrow, const Site& site) {
    const std::size_t start = arrow_start(items, arrow);
    if (items[arrow + 1] == "{") {
        return block_at(items, std::min(start, arrow), arrow + 1, name_given(items, start));
    }
    const std::size_t end = items.find({",", ";"}, arrow);
    const std::size_t call = items.find({"("}, arrow, end);
    const std::size_t assignment = items.find({"="}, 0, start);
    const bool is_assigned = (site.is_member || one_of(items[0], {"const", "let", "var"})) &&
                             (assignment + 1 == start || (assignment < start && items[start - 1] == "=>"));
    const bool has_plain_parts = (items.is_word(arrow - 1) && start + 1 == arrow) ||
                                 (call < end && items.is_word(call - 1) && items[call - 1] != "import");
    // Of `a => b => ...`, only the last has a statement.
    const bool is_value =
        (is_assigned || (has_plain_parts && !site.in_function)) && items.find({"=>"}, arrow + 1, end) >= end;
    return is_value
               ? std::optional(expression_at(items, std::min(start, arrow), arrow + 1, end, name_given(items, start)))
               : std::nullopt;
}

std::optional<FunctionHead> javascript_method(const ItemRun& items, std::size_t parameters) {
    const std::size_t name = items.before_generics(parameters);
    const std::size_t body = javascript_body(items, parameters);
    const bool stands_first = name == 0 || one_of(items[name - 1], {",", "*", "#", "async", "get", "set", "static",
                                                                    "public", "private", "protected", "override"});
    if (body == items.size() || !stands_first || !(items.is_word(name) || one_of(items[name], {"[", "\""})) ||
        one_of(items[name], {"if", "for", "while", "switch", "catch", "with", "return", "case", "async"})) {
        return std::nullopt;
    }
    return block_at(items, name, body, items.is_word(name) ? std::string(items[name]) : "");
}

}  // namespace

std::optional<FunctionHead> javascript_head(const ItemRun& items, std::size_t item, const Site& site) {
    if (items[item] == "=>") {
        return javascript_arrow(items, item, site);
    }
    if (items[item] != "function" || items[item - 1] == ".") {
        return items[item] == "(" && site.is_statement ? javascript_method(items, item) : std::nullopt;
    }
    const std::size_t parameters = items.find({"(", ";"}, item);
    const std::size_t body = items[parameters] == "(" ? javascript_body(items, parameters) : items.size();
    const std::size_t name = item + (items[item + 1] == "*" ? 2 : 1);
    const std::size_t start = item - (items[item - 1] == "async" ? 1 : 0);
    return body == items.size() || items[item + 1] == ":"
               ? std::nullopt
               : std::optional(block_at(items, start, body,
                                        items.is_word(name) ? std::string(items[name]) : name_given(items, start)));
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
