#pragma once

#include <string_view>

#include "sources/atoms.hpp"
#include "sources/grammar.hpp"

namespace covscope::sources {

/// Puts braces around each indented block, pairs brackets, and reads types. The atoms point into `text`. Brackets that
/// are left open are closed at the end. Gives the line of the first bracket that has no partner, or 0.
int nest(Atoms& atoms, std::string_view text, const Grammar& grammar);

/// Only pairs brackets, and gives the same.
int pair_brackets(Atoms& atoms);

}  // namespace covscope::sources
