#include "sources/templates.hpp"

#include <cstddef>
#include <vector>

namespace covscope::sources {

void group_template_arguments(Atoms& nested_atoms) {
    // A stack of the indexes of the brackets that are still open, angle brackets included.
    std::vector<std::size_t> open;
    const auto is_in_angles = [&] { return !open.empty() && nested_atoms[open.back()].symbol == '<'; };
    for (std::size_t i = 0; i < nested_atoms.size(); ++i) {
        const Atom& atom = nested_atoms[i];
        const Atom& last = nested_atoms[i > 0 ? i - 1 : 0];
        // A template argument list cannot continue past the end of a statement or of the enclosing brackets, so drop
        // any `<` that is still open there.
        const bool starts_body = atom.symbol == '{' && last.symbol == ')';
        while ((atom.closes() || atom.symbol == ';' || starts_body) && is_in_angles()) {
            open.pop_back();
        }
        // The lexer splits `<<` and `>=` into two symbols, so look at the adjacent symbol to tell them from angle
        // brackets.
        const bool touches_next = i + 1 < nested_atoms.size() && atom.text.end() == nested_atoms[i + 1].text.begin();
        const char next = touches_next ? nested_atoms[i + 1].symbol : ' ';
        if (atom.opens() ||
            (atom.symbol == '<' && last.kind == Token::Kind::word && last.text != "operator" && next != '<')) {
            open.push_back(i);
        } else if (atom.symbol == '>' && next != '=' && is_in_angles()) {
            nested_atoms[open.back()].closer = i;
            open.pop_back();
        } else if (atom.closes() && !open.empty()) {
            open.pop_back();
        }
    }
}

}  // namespace covscope::sources
