#pragma once

#include "sources/members.hpp"
#include "sources/outline.hpp"

namespace covscope::sources {

/// Adds the functions and statements of nested atoms to the outline, whose `statements` must have room for their lines.
/// Returns the line at which they nest too deeply to follow, or 0.
int add_functions(const Atoms& nested_atoms, const Grammar& grammar, BlockKind scope, Outline& outline);

}  // namespace covscope::sources
