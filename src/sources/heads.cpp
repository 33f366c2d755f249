#include "sources/heads.hpp"

#include <algorithm>
#include <utility>

namespace covscope::sources {
namespace {

/// A signature is assumed to have at most this many items. Searches stop there, which keeps the time linear in a huge
/// statement.
constexpr std::size_t longest_signature = 200;

/// The index of the parameter list in the signature of a C# or Java method, or `size()`.
std::size_t parameters_of(const ItemRun& items, std::size_t end) {
    int depth = 0;
    for (std::size_t item = 0; item < std::min(end, longest_signature); ++item) {
        depth += items[item] == "<" ? 1 : items[item] == ">" ? -1 : 0;
        const std::size_t name = items[item] == "(" && depth <= 0 ? items.before_generics(item) : items.size();
        const bool is_annotation = items[name - 1] == "@" && items.is_word(item + 1) && items[item + 1] != "where";
        // In C#, parentheses after a modifier are a tuple return type and not the parameters, as in
        // `public (int, int) Pair()`.
        if (items.is_word(name) && !is_annotation &&
            ((name > 0 && item + 1 == end) ||
             !one_of(items[name], {"public", "private", "protected", "internal", "static", "override", "virtual",
                                   "readonly", "unsafe", "new", "sealed", "partial", "required", "ref", "async"}))) {
            return item;
        }
    }
    return items.size();
}

}  // namespace

ItemRun::ItemRun(const Atoms& atoms, Span span) : atoms_(atoms), end_(span.end) {
    for (std::size_t i = span.begin; i < span.end; i = std::max(atoms[i].closer, i) + 1) {
        starts_.push_back(i);
    }
}

bool ItemRun::touches(std::size_t item) const {
    return item > 0 && item < size() && atoms_[starts_[item] - 1].text.end() == atom(item).text.begin();
}

std::size_t ItemRun::find(Words texts, std::size_t from, std::size_t to) const {
    for (std::size_t item = from; item < std::min(to, size()) && item - from < longest_signature; ++item) {
        if (one_of((*this)[item], texts)) {
            return item;
        }
    }
    return size();
}

Span ItemRun::span(std::size_t from, std::size_t to) const {
    return {from < size() ? starts_[from] : end_, to < size() ? starts_[to] : end_};
}

bool ItemRun::holds(Span span, Words texts) const {
    return std::any_of(atoms_.begin() + static_cast<std::ptrdiff_t>(span.begin),
                       atoms_.begin() + static_cast<std::ptrdiff_t>(span.end),
                       [&](const Atom& one) { return one_of(one.text, texts); });
}

std::size_t ItemRun::before_generics(std::size_t item) const {
    int depth = 0;
    std::size_t at = item - 1;
    for (; at < size() && item - at < longest_signature && (depth > 0 || (*this)[at] == ">"); --at) {
        depth += (*this)[at] == ">" ? 1 : (*this)[at] == "<" ? -1 : 0;
    }
    return at;
}

std::string ItemRun::last_word_before(std::size_t item) const {
    for (std::size_t at = std::min(item, size()) - 1; at < size() && item - at < longest_signature; --at) {
        if (is_word(at)) {
            return std::string((*this)[at]);
        }
    }
    return "";
}

FunctionHead block_at(const ItemRun& items, std::size_t first, std::size_t brace, std::string name) {
    return {.name = std::move(name),
            .first = first,
            .last = brace,
            .body = items.inside(brace),
            .is_block = true,
            .is_declaration = first == 0};
}

FunctionHead expression_at(const ItemRun& items, std::size_t first, std::size_t from, std::size_t to,
                           std::string name) {
    return {.name = std::move(name),
            .first = first,
            .last = std::max(from, to) - 1,
            .body = items.span(from, std::max(from, to)),
            .is_declaration = first == 0};
}

std::string operator_name(const ItemRun& items, std::size_t word, std::size_t end) {
    std::string name = items.is_word(word + 1) ? "operator " : "operator";
    for (std::size_t item = word + 1; item < items.find({"("}, word + 2, end) && item < end; ++item) {
        name += items[item] == "(" ? "()" : items[item] == "[" ? "[]" : items[item];
    }
    return name;
}

std::string name_declared(const ItemRun& items, std::size_t end) {
    if (const std::size_t word = items.find({"operator"}, 0, end);
        word < end && (items[word + 1] != "(" || word + 2 < end) && items[word + 2] != "throws") {
        return operator_name(items, word, end);
    }
    const std::size_t parameters = parameters_of(items, end);
    if (parameters == items.size()) {
        return items.last_word_before(end);
    }
    const std::size_t name = items.before_generics(parameters);
    return (items[name - 1] == "~" ? "~" : "") + std::string(items[name]);
}

std::string type_declared(const ItemRun& items) {
    const Words kinds{"class", "struct", "record", "interface", "enum",   "object",    "union", "trait",
                      "impl",  "type",   "Class",  "Structure", "Module", "Interface", "and"};
    int depth = 0;
    bool is_next = false;
    std::string name;
    for (std::size_t item = 0; item < items.find({"{", "(", "=", "where"}) && item < longest_signature; ++item) {
        depth += items[item] == "<" && items.atom(item).closer == 0 ? 1 : items[item] == ">" ? -1 : 0;
        if (depth == 0 && ((name.empty() && one_of(items[item], kinds)) || items[item] == "for")) {
            is_next = true;
        } else if (depth == 0 && is_next && items.is_word(item) && items[item + 1] != "::") {
            name = items[item];
            is_next = false;
        }
    }
    return name;
}

bool is_method_body(const ItemRun& items, std::size_t brace) {
    const std::size_t paren = parameters_of(items, brace);
    const std::size_t name = items.before_generics(paren);
    // `#if` and `#else` may each give a signature for the same body.
    const bool has_second_signature =
        items.starts_line(paren + 1) && items[paren + 1] != "." && items[brace - 1] == "(";
    return paren < brace && items.find({"{", "=>"}, 0, brace) >= brace && name > 0 && items.is_word(name) &&
           items[name - 1] != "." &&
           items.find({"=",       "new",    "return", "throw", "else",  "case",  "default", "await",
                       "yield",   "record", "is",     ":",     "->",    "=>",    "if",      "for",
                       "foreach", "while",  "switch", "lock",  "using", "catch", "try",     "fixed"},
                      0, paren) >= paren &&
           (paren + 1 == brace || items[paren + 1] == "where" || has_second_signature);
}

}  // namespace covscope::sources
