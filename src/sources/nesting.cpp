#include "sources/nesting.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "base/text.hpp"

namespace covscope::sources {
namespace {

std::string_view closing_bracket_for(const Atom& opener) {
    return opener.symbol == '(' ? ")" : opener.symbol == '[' ? "]" : "}";
}

/// Makes a bracket token that is not in the source text. It copies its `#if` platforms and its coverage exclusion from
/// `neighbour`.
Atom added_bracket(std::string_view bracket, const Atom& neighbour) {
    Atom atom{{.text = bracket, .symbol = bracket[0]}};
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

/// Whether the token indicates a function: `=>`, `function`, or a `{` after `)`. Go's `func` may also start a type, so
/// in Go the indicator is a `{` where `after_func` is true. It is true on the line of `func`, and on the line that
/// closes the parameter list.
bool starts_function(const Atoms& atoms, std::size_t i, bool after_func) {
    if (atoms[i].symbol != '{' || i == 0) {
        return !atoms[i].in_markup && one_of(atoms[i].text, {"=>", "function"});
    }
    return atoms[i - 1].symbol == ')' || (after_func && !one_of(atoms[i - 1].text, {"struct", "interface"}));
}

void close_group(Atoms& atoms, std::vector<std::size_t>& open, std::size_t closer) {
    Atom& opener = atoms[open.back()];
    opener.closer = closer;
    open.pop_back();
    if (!open.empty()) {
        atoms[open.back()].holds_function |= opener.holds_function;
    }
}

Atoms with_indented_blocks(const Atoms& atoms, std::string_view text, const Grammar& grammar) {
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
            // A multi-line string often starts in column 0, however far its statement is indented. So a string's
            // indentation ends a block only if the grammar says so.
            if (atom.kind != Token::Kind::literal || grammar.indents_strings) {
                close_blocks_past(column);
            }
            if (columns.empty()) {
                columns.push_back(column);
            } else if (column > columns.back()) {
                columns.push_back(column);
                result.push_back(added_bracket("{", atom));
            }
        }
        if (atom.opens()) {
            ++open_brackets;
        } else if (atom.closes() && open_brackets > 0) {
            --open_brackets;
        }
        result.push_back(atom);
    }
    close_blocks_past(0);
    return result;
}

}  // namespace

int pair_brackets(Atoms& atoms) {
    int unpaired = 0;
    std::vector<std::size_t> open;
    bool after_func = false;
    for (std::size_t i = 0; i < atoms.size(); ++i) {
        atoms[i].holds_function = false;
        atoms[i].closer = 0;
        after_func = one_of(atoms[i].text, {"func"}) || (atoms[i].starts_line ? atoms[i].symbol == ')' : after_func);
        if (!open.empty() && starts_function(atoms, i, after_func)) {
            atoms[open.back()].holds_function = true;
        }
        if (atoms[i].opens()) {
            open.push_back(i);
        } else if (atoms[i].closes()) {
            if (!open.empty() && closing_bracket_for(atoms[open.back()])[0] == atoms[i].symbol) {
                close_group(atoms, open, i);
            } else if (unpaired == 0) {
                unpaired = std::max(atoms[i].line > 0 || open.empty() ? atoms[i].line : atoms[open.back()].line, 1);
            }
        }
    }
    unpaired = unpaired == 0 && !open.empty() ? std::max(atoms[open.back()].line, 1) : unpaired;
    while (!open.empty()) {
        atoms.push_back(added_bracket(closing_bracket_for(atoms[open.back()]), atoms.back()));
        close_group(atoms, open, atoms.size() - 1);
    }
    return unpaired;
}

int nest(Atoms& atoms, std::string_view text, const Grammar& grammar) {
    if (grammar.layout == Layout::indentation) {
        atoms = with_indented_blocks(atoms, text, grammar);
    }
    const int unpaired = pair_brackets(atoms);
    if (grammar.read_types != nullptr) {
        grammar.read_types(atoms);
    }
    return unpaired;
}

}  // namespace covscope::sources
