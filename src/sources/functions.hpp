#pragma once

#include "sources/members.hpp"
#include "sources/outline.hpp"

namespace covscope::sources {

/// Adds the functions and statements of nested atoms to the outline, whose `statements` has room for their lines.
/// False if they nest too deeply to follow.
bool add_functions(const Atoms& nested_atoms, const Grammar& grammar, BlockKind scope, Outline& outline);

}  // namespace covscope::sources
