#pragma once

#include "manifests/cmake/listfiles.hpp"

namespace covscope::manifests::cmake {

/// Finds owners for the sources that a CMake file names but no configuration compiles, and adds a unit for each
/// installed target that is turned off.
void assign_left_out(const Tree& tree, const Model& model, const Listfiles& listfiles, Units& units);

}  // namespace covscope::manifests::cmake
