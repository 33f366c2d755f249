#include "sources/heads.hpp"

namespace covscope::sources {

std::optional<FunctionHead> java_head(const ItemRun& items, std::size_t item, const Site& site) {
    if (items[item] != "{") {
        return std::nullopt;
    }
    if (items[item - 1] == "->") {
        return one_of(items[0], {"case", "default"}) ? std::nullopt
                                                     : std::optional(block_at(items, item - 1, item, ""));
    }
    const bool is_declared = site.is_body && items.find({"="}, 0, item) > item;
    if (!is_declared && !(site.is_statement && is_method_body(items, item))) {
        return std::nullopt;
    }
    return block_at(items, 0, item, item == 0 ? "init" : name_declared(items, item));
}

std::optional<FunctionHead> kotlin_head(const ItemRun& items, std::size_t item, const Site& site) {
    const bool is_accessor = site.is_member && one_of(items[item], {"get", "set"}) && items[item + 1] == "(" &&
                             items[item - 1] != "." && items.find({"=", "by"}, 0, item) > item;
    if (items[item] == "fun" || is_accessor || (site.is_member && one_of(items[item], {"init", "constructor"}))) {
        const std::size_t parameters = items[item] == "init" ? item : items.find({"("}, item);
        const std::size_t body = items.find({"{", "="}, parameters);
        const std::string name = items[item] != "fun"        ? std::string(items[item])
                                 : parameters < items.size() ? std::string(items.atom(parameters - 1).text)
                                                             : "";
        if (body == items.size() || items[item + 1] == "interface") {
            return std::nullopt;
        }
        return items[body] == "{" ? block_at(items, 0, body, name)
                                  : expression_at(items, 0, body + 1, items.size(), name);
    }
    // A property's initial value may hold a lambda, as `by lazy` does.
    const std::size_t property = site.is_body && items[item] == "{" ? items.find({"val", "var"}, 0, item) : item;
    return property < item && items.find({"object"}, 0, item) > item
               ? std::optional(block_at(items, 0, item, std::string(items[property + 1])))
               : std::nullopt;
}

}  // namespace covscope::sources
