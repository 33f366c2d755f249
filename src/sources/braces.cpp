#include "sources/braces.hpp"

namespace covscope::sources {
namespace {

/// The head of a type, from its keyword to its opening brace, is assumed to have at most this many items.
constexpr std::size_t longest_type_head = 60;

/// Whether the brace stands alone or after a label, or follows `else`, `if (...)` or the like.
bool opens_control_block(const ItemRun& items, std::size_t brace, const Site& site) {
    if (brace == 0 || (brace == 2 && items[1] == ":")) {
        return site.is_statement && site.within == Braces::block;
    }
    if (items[brace - 1] == "(") {
        return one_of(items[brace - 2], {"if", "for", "foreach", "while", "switch", "catch", "try", "using", "lock",
                                         "fixed", "when", "synchronized", "with", "await", "constexpr"});
    }
    return one_of(items[brace - 1], {"else", "try", "finally", "do", "catch", "checked", "unchecked", "unsafe"});
}

/// Whether one of the keywords stands before the brace, with no other brace or `=` between them.
bool follows_keyword(const ItemRun& items, std::size_t brace, Words keywords) {
    for (std::size_t item = brace;
         item-- > 0 && brace - item < longest_type_head && !one_of(items[item], {"{", "="});) {
        if (one_of(items[item], keywords) && !one_of(items[item - 1], {".", "::"})) {
            return true;
        }
    }
    return false;
}

}  // namespace

Braces indented_braces(const ItemRun& items, std::size_t brace, const Site& /*site*/) {
    // F#'s computation expressions, such as `task { ... }`, contain statements, so they count as blocks.
    const bool is_computation = items.is_word(brace - 1) && one_of(items[brace - 1], {"task", "async", "seq"});
    return items.atom(brace).line == 0 || is_computation ? Braces::block : Braces::value;
}

Braces csharp_braces(const ItemRun& items, std::size_t brace, const Site& site) {
    return opens_control_block(items, brace, site) ? Braces::block : Braces::value;
}

Braces java_braces(const ItemRun& items, std::size_t brace, const Site& site) {
    if (opens_control_block(items, brace, site) || items[brace - 1] == "->") {
        return Braces::block;
    }
    return brace == 0 || one_of(items[brace - 1], {"[", "=", ","}) ? Braces::value : Braces::type_body;
}

Braces kotlin_braces(const ItemRun& items, std::size_t brace, const Site& /*site*/) {
    return follows_keyword(items, brace, {"class", "object", "interface"}) ? Braces::type_body : Braces::block;
}

Braces javascript_braces(const ItemRun& items, std::size_t brace, const Site& site) {
    // In code without semicolons, a statement can end with any value. So a `{` that starts the line after a value may
    // open a standalone block.
    const bool follows_value = brace > 0 &&
                               (items.atom(brace - 1).kind != Token::Kind::symbol || items.atom(brace - 1).opens()) &&
                               !one_of(items[brace - 1], {"const", "let", "var", "default", "in", "of", "await"});
    const bool stands_alone = items.starts_line(brace) && follows_value && !follows_keyword(items, brace, {"class"});
    return stands_alone || opens_control_block(items, brace, site) ? Braces::block : Braces::value;
}

/// Classifies a pair of braces in C or C++. A lambda's body, or a block after a macro call, can look like an
/// initialiser list. The braces count as a block if there are statements inside.
Braces c_braces(const ItemRun& items, std::size_t brace, const Site& site) {
    if (opens_control_block(items, brace, site)) {
        return Braces::block;
    }
    if (items[brace - 1] != "(" && follows_keyword(items, brace, {"class", "struct", "union"})) {
        return Braces::type_body;
    }
    const ItemRun inside(items.atoms(), items.inside(brace));
    const bool follows_call = items[brace - 1] == "(" && inside[inside.size() - 1] == "{" && brace == 2;
    return follows_call || inside.find({";", "if", "for", "while", "switch", "try"}) < inside.size() ? Braces::block
                                                                                                     : Braces::value;
}

Braces rust_braces(const ItemRun& items, std::size_t brace, const Site& /*site*/) {
    if (follows_keyword(items, brace, {"struct", "enum", "impl", "trait", "mod", "extern"})) {
        return Braces::type_body;
    }
    const ItemRun inside(items.atoms(), items.inside(brace));
    const bool has_fields = inside[0] == "." || inside[0] == "#" || one_of(inside[0], {"ref", "mut"}) ||
                            (inside.is_word(0) && one_of(inside[1], {":", ","}));
    const bool follows_type = (items.is_word(brace - 1) && is_upper(items[brace - 1][0])) || items[brace - 1] == ">";
    return one_of(items[brace - 1], {"!", "::"}) || (follows_type && has_fields) ? Braces::value : Braces::block;
}

/// Tells a Go composite literal from a block. The braces count as a literal if `}` does not start a line, or if it
/// follows the trailing comma that Go requires in a multi-line literal.
Braces go_braces(const ItemRun& items, std::size_t brace, const Site& /*site*/) {
    const std::size_t closer = items.atom(brace).closer;
    const bool is_literal = !items.atoms()[closer].starts_line || items.atoms()[closer - 1].symbol == ',';
    return is_literal || one_of(items[brace - 1], {"struct", "interface"}) ? Braces::value : Braces::block;
}

}  // namespace covscope::sources
