#include "sources/heads.hpp"

#include <algorithm>
#include <utility>

namespace covscope::sources {
namespace {

/// No signature has more items. Searches stop there, which keeps the time linear in a huge statement.
constexpr std::size_t longest_signature = 200;

/// `DEPRECATED("why") int next()`.
bool is_macro_before_type(const ItemRun& items, std::size_t name) {
    return std::ranges::none_of(items[name], [](char c) { return is_letter(c) && !is_upper(c); }) &&
           items.is_word(name + 2) && items.find({"("}, name + 2) < items.size();
}

std::string operator_name(const ItemRun& items, std::size_t word, std::size_t end) {
    std::string name = items.is_word(word + 1) ? "operator " : "operator";
    for (std::size_t item = word + 1; item < items.find({"("}, word + 2, end) && item < end; ++item) {
        name += items[item] == "(" ? "()" : items[item] == "[" ? "[]" : items[item];
    }
    return name;
}

}  // namespace

ItemRun::ItemRun(const Atoms& atoms, Span span) : atoms_(atoms), end_(span.end) {
    for (std::size_t i = span.begin; i < span.end; i = std::max(atoms[i].closer, i) + 1) {
        starts_.push_back(i);
    }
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
    return {std::move(name), first, brace, items.inside(brace), true};
}

FunctionHead expression_at(const ItemRun& items, std::size_t first, std::size_t from, std::size_t to,
                           std::string name) {
    return {std::move(name), first, std::max(from, to) - 1, items.span(from, std::max(from, to))};
}

std::string name_declared(const ItemRun& items, std::size_t end) {
    if (const std::size_t word = items.find({"operator"}, 0, end); word < end) {
        return operator_name(items, word, end);
    }
    int depth = 0;
    for (std::size_t item = 0; item < std::min(end, longest_signature); ++item) {
        depth += items[item] == "<" ? 1 : items[item] == ">" ? -1 : 0;
        const std::size_t name = items[item] == "(" && depth <= 0 ? items.before_generics(item) : items.size();
        // These come before a tuple, or take arguments of their own.
        if (items.is_word(name) && !is_macro_before_type(items, name) &&
            !one_of(items[name], {"public", "private", "protected", "internal", "static", "override", "virtual",
                                  "readonly", "unsafe", "decltype", "__attribute__", "__declspec", "requires"})) {
            const std::string own = (items[name - 1] == "~" ? "~" : "") + std::string(items[name]);
            const std::size_t colons = name - (items[name - 1] == "~" ? 2 : 1);
            return items[colons] == "::" ? std::string(items[items.before_generics(colons)]) + "::" + own : own;
        }
    }
    return items.last_word_before(end);
}

std::string type_declared(const ItemRun& items) {
    const Words kinds{"class", "struct", "record", "interface", "enum",   "object",    "union", "trait",
                      "impl",  "type",   "Class",  "Structure", "Module", "Interface", "and"};
    int depth = 0;
    bool is_next = false;
    std::string name;
    for (std::size_t item = 0; item < items.find({"{", "(", "=", "where"}) && item < longest_signature; ++item) {
        depth += items[item] == "<" ? 1 : items[item] == ">" ? -1 : 0;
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
    std::size_t paren = items.find({"("}, 0, brace);
    // A tuple as the result.
    paren += items.is_word(paren + 1) && items[paren + 2] == "(" && paren + 2 < brace ? 2 : 0;
    const std::size_t name = items.before_generics(paren);
    return paren < brace && items.find({"{", "=>"}, 0, brace) >= brace && name > 0 && items.is_word(name) &&
           items[name - 1] != "." &&
           items.find(
               {"=",  "new", "return", "throw", "else",    "case",  "default", "await", "yield", "record", "is", ":",
                "->", "=>",  "if",     "for",   "foreach", "while", "switch",  "lock",  "using", "catch",  "try"},
               0, paren) >= paren &&
           (paren + 1 == brace || one_of(items[paren + 1], {"where", "throws"}));
}

}  // namespace covscope::sources
