#pragma once

#include "sources/members.hpp"
#include "sources/outline.hpp"

namespace covscope::sources {

/// Adds the functions and statements in the atoms to the outline. `outline.statements` must already have an entry for
/// each line. Returns the line at which the brackets nest too deeply to follow, or 0.
int add_functions(const Atoms& nested_atoms, const Grammar& grammar, BlockKind scope, Outline& outline);

}  // namespace covscope::sources
