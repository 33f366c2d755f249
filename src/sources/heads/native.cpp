#include "sources/heads.hpp"

namespace covscope::sources {

/// A compiler emits a lambda only where it is used, so lambdas are left out.
std::optional<FunctionHead> c_head(const ItemRun& items, std::size_t item, const Site& site) {
    // A constructor's initialisers may have braces too.
    if (!site.is_body || items[item] != "{" || one_of(items[item + 1], {",", "{"})) {
        return std::nullopt;
    }
    return block_at(items, 0, item, name_declared(items, item));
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
    // `[]func() {` and `map[K]func() {` start a composite literal.
    if (items[item] != "func" || one_of(items[item - 1], {"[", "chan", "*"})) {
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
