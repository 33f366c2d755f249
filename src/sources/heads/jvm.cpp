#include "sources/braces.hpp"
#include "sources/heads.hpp"

namespace covscope::sources {
namespace {

/// Whether a brace inside a local or anonymous class opens the body of a method, a constructor or an initialiser.
bool is_java_member_body(const ItemRun& items, std::size_t brace) {
    return items.find({"=", "class", "interface", "enum"}, 0, brace) > brace &&
           !items.is_word(items.find({"record"}, 0, brace) + 1);
}

/// Reads a lambda that is outside any function. It is named after the property that it initialises, such as `x` in
/// `val x by lazy { ... }`.
std::optional<FunctionHead> kotlin_lambda(const ItemRun& items, std::size_t brace, const Site& site) {
    const std::size_t keyword = brace - (items[brace - 1] == "(" ? 2 : 1);
    if (site.in_function || kotlin_braces(items, brace, site) != Braces::block ||
        (one_of(items[keyword], {"if", "else", "when", "try", "catch", "finally"}) && items[keyword - 1] != ".")) {
        return std::nullopt;
    }
    const std::size_t end = items.find({":", "=", "by"}, items.find({"val", "var"}, 0, brace), brace);
    FunctionHead head = block_at(items, brace, brace, end < brace ? std::string(items.atom(end - 1).text) : "");
    head.is_declaration = false;
    return head;
}

}  // namespace

bool holds_java_methods(const ItemRun& items) {
    const std::size_t brace = items.find({"{"});
    const ItemRun inside(items.atoms(), brace < items.size() ? items.inside(brace) : Span{});
    const std::size_t first = inside.find({"{", ";", "=", "if", "for", "while", "do", "try", "switch", "new", "class"});
    return inside[first] == "{" && inside.find({"("}) < first && !(first == 2 && inside[0] == "synchronized");
}

std::optional<FunctionHead> java_head(const ItemRun& items, std::size_t item, const Site& site) {
    if (items[item] != "{") {
        return std::nullopt;
    }
    if (items[item - 1] == "->") {
        return one_of(items[0], {"case", "default"}) ? std::nullopt
                                                     : std::optional(block_at(items, item - 1, item, ""));
    }
    const bool is_declared = site.is_body && items.find({"="}, 0, item) > item;
    const bool is_inner_member = site.is_statement && !site.is_member && site.within == Braces::type_body;
    if (!is_declared && !(is_inner_member && is_java_member_body(items, item))) {
        return std::nullopt;
    }
    return block_at(items, 0, item, item == 0 ? "init" : name_declared(items, item));
}

std::optional<FunctionHead> kotlin_head(const ItemRun& items, std::size_t item, const Site& site) {
    if (items[item] == "{") {
        return kotlin_lambda(items, item, site);
    }
    const bool is_member = site.is_statement && (site.is_member || site.within == Braces::type_body);
    const bool is_accessor = is_member && one_of(items[item], {"get", "set"}) && items[item + 1] == "(" &&
                             items[item - 1] != "." && items.find({"=", "by", "fun"}, 0, item) > item;
    const bool is_initialiser = is_member && ((items[item] == "init" && items[item + 1] == "{" && item == 0) ||
                                              (items[item] == "constructor" && items.find({"class"}, 0, item) > item));
    if ((items[item] != "fun" || items[item + 1] == "interface") && !is_accessor && !is_initialiser) {
        return std::nullopt;
    }
    std::size_t parameters = items[item] == "init" ? item : items.find({"("}, item);
    // In `fun (() -> T).name()`, the first brackets are the receiver's type, and the parameters come later.
    parameters = items[parameters + 1] == "." ? items.find({"("}, parameters + 1) : parameters;
    const std::size_t body = items.find({"{", "="}, parameters);
    if (body == items.size()) {
        return std::nullopt;
    }
    const bool is_anonymous = items[item] == "fun" && one_of(items[parameters - 1], {"fun", "."});
    const std::string name(items[item] != "fun" ? items[item] : is_anonymous ? "" : items.atom(parameters - 1).text);
    const std::size_t first = is_anonymous || is_accessor ? item : 0;
    return items[body] == "{" ? block_at(items, first, body, name)
                              : expression_at(items, first, body + 1, items.size(), name);
}

}  // namespace covscope::sources
