#include "sources/nesting.hpp"

#include <cstddef>
#include <vector>

namespace covscope::sources {
namespace {

constexpr std::string_view opening_brackets = "([{";
constexpr std::string_view closing_brackets = ")]}";

bool is_among(const Atom& atom, std::string_view brackets) {
    return atom.kind == Token::Kind::symbol && brackets.find(atom.text[0]) != std::string_view::npos;
}

std::string_view closing_bracket_for(const Atom& opener) {
    return closing_brackets.substr(opening_brackets.find(opener.text[0]), 1);
}

/// A bracket that is not in the text, and lies in the same regions as its neighbour.
Atom added_bracket(std::string_view bracket, const Atom& neighbour) {
    Atom atom{{.text = bracket}};
    atom.built_on = neighbour.built_on;
    atom.excluded = neighbour.excluded;
    return atom;
}

std::size_t column_of(const Atom& atom, std::string_view text) {
    constexpr std::size_t tab_width = 8;
    std::size_t column = 0;
    for (auto at = static_cast<std::size_t>(atom.text.data() - text.data()); at > 0 && text[at - 1] != '\n'; --at) {
        const char c = text[at - 1];
        column += c == '\t' ? tab_width : (c >= ' ' && c <= '~' ? 1 : 0);
    }
    return column;
}

/// Go's `func` also starts a type, so it counts only where a block follows on its line, or on the line that closes
/// its parameters.
bool starts_function(const Atoms& atoms, std::size_t i, bool after_func) {
    const std::string_view text = atoms[i].text;
    const std::string_view last = i > 0 ? atoms[i - 1].text : "";
    return text == "=>" || text == "function" ||
           (text == "{" && (last == ")" || (after_func && last != "struct" && last != "interface")));
}

void close_group(Atoms& atoms, std::vector<std::size_t>& open, std::size_t closer) {
    Atom& opener = atoms[open.back()];
    opener.closer = closer;
    open.pop_back();
    if (!open.empty()) {
        atoms[open.back()].holds_function |= opener.holds_function;
    }
}

}  // namespace

Atoms with_indented_blocks(const Atoms& atoms, std::string_view text) {
    Atoms result;
    std::vector<std::size_t> columns;
    const auto close_blocks_past = [&](std::size_t column) {
        for (; columns.size() > 1 && columns.back() > column; columns.pop_back()) {
            result.push_back(added_bracket("}", result.back()));
        }
    };
    std::size_t open_brackets = 0;
    for (const Atom& atom : atoms) {
        if (atom.starts_line && open_brackets == 0) {
            const std::size_t column = column_of(atom, text);
            // A string of several lines often starts at the margin, however deep its statement is.
            if (atom.kind != Token::Kind::literal) {
                close_blocks_past(column);
            }
            if (columns.empty()) {
                columns.push_back(column);
            } else if (column > columns.back()) {
                columns.push_back(column);
                result.push_back(added_bracket("{", atom));
            }
        }
        if (is_among(atom, opening_brackets)) {
            ++open_brackets;
        } else if (is_among(atom, closing_brackets) && open_brackets > 0) {
            --open_brackets;
        }
        result.push_back(atom);
    }
    close_blocks_past(0);
    return result;
}

bool nest(Atoms& atoms) {
    bool paired = true;
    std::vector<std::size_t> open;
    bool after_func = false;
    for (std::size_t i = 0; i < atoms.size(); ++i) {
        after_func = atoms[i].text == "func" || (atoms[i].starts_line ? atoms[i].text == ")" : after_func);
        if (!open.empty() && starts_function(atoms, i, after_func)) {
            atoms[open.back()].holds_function = true;
        }
        if (is_among(atoms[i], opening_brackets)) {
            open.push_back(i);
        } else if (is_among(atoms[i], closing_brackets)) {
            if (!open.empty() && closing_bracket_for(atoms[open.back()]) == atoms[i].text) {
                close_group(atoms, open, i);
            } else {
                paired = false;
            }
        }
    }
    paired = paired && open.empty();
    while (!open.empty()) {
        atoms.push_back(added_bracket(closing_bracket_for(atoms[open.back()]), atoms.back()));
        close_group(atoms, open, atoms.size() - 1);
    }
    return paired;
}

}  // namespace covscope::sources
