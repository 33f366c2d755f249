#pragma once

#include <optional>

#include "manifests/cmake/types.hpp"

namespace covscope::manifests::cmake {

/// Reads the targets from the build folder's `compile_commands.json`, if there is one. The folder's link steps and
/// install scripts supply further details. Throws Error if the file is damaged.
std::optional<Model> read_compile_commands(const BuildFolder& build);

}  // namespace covscope::manifests::cmake
