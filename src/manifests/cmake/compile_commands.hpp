#pragma once

#include <optional>

#include "manifests/cmake/types.hpp"

namespace covscope::manifests::cmake {

/// The targets in `compile_commands.json`, if the folder has one, completed from the link steps and install scripts
/// beside it. Throws Error when it is damaged.
std::optional<Model> read_compile_commands(const BuildFolder& build);

}  // namespace covscope::manifests::cmake
