#pragma once

#include <string_view>

#include "sources/atoms.hpp"
#include "sources/grammar.hpp"

namespace covscope::sources {

/// Puts braces around each indented block, pairs brackets, and calls `Grammar::read_types`. The atoms must point into
/// `text`. Brackets that are left open are closed at the end. Returns the line of the first unpaired bracket, or 0.
int nest(Atoms& atoms, std::string_view text, const Grammar& grammar);

/// Sets `Atom::closer` and `Atom::holds_function`. Returns the line of the first unpaired bracket, or 0.
int pair_brackets(Atoms& atoms);

}  // namespace covscope::sources
