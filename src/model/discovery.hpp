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
    /// The manifests that could not be parsed. The policy lets only fixtures and templates stay.
    std::map<std::string, Error> broken;
};

}  // namespace covscope
