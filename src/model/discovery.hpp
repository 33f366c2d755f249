#pragma once

#include <functional>
#include <map>
#include <string>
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
    /// The manifests that could not be parsed, each with its error. An invalid manifest is tolerated only if it belongs
    /// to a test fixture or a template.
    std::map<std::string, Error> broken;
};

/// Called with an Error that affects only a part of a revision, such as one manifest. The handler may throw to stop the
/// reading, or return to let it continue.
using ErrorHandler = std::function<void(const Error& error)>;

[[noreturn]] inline void stop_at(const Error& error) {
    throw Error(error);
}

}  // namespace covscope
