#pragma once

#include "sources/atoms.hpp"

namespace covscope::sources {

/// Removes TypeScript's types from nested atoms, which leaves JavaScript. A
/// function type looks like an arrow function, and an object type like a block. Of a `type` or `interface` the name
/// stays.
void erase_script_types(Atoms& nested_atoms);

}  // namespace covscope::sources
