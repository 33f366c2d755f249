#pragma once

#include "sources/atoms.hpp"

namespace covscope::sources {

/// Removes TypeScript's types from the tokens, which leaves JavaScript. Otherwise a function type would look like an
/// arrow function, and an object type like a block. A `type` or `interface` declaration keeps its name.
void erase_script_types(Atoms& nested_atoms);

}  // namespace covscope::sources
