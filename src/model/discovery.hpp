#pragma once

#include <cstddef>
#include <vector>

#include "model/component.hpp"

namespace covscope {

/// A manifest whose components could not all be found, such as a CMake project with no configured build.
struct Gap {
    Location where;
    Cause cause;
};

struct Discovery {
    Components components;
    std::vector<Gap> gaps;
    /// Manifests among test fixtures that could not be parsed.
    std::size_t broken_fixtures = 0;
};

}  // namespace covscope
