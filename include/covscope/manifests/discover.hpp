#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "covscope/base/text.hpp"
#include "covscope/model/component.hpp"
#include "covscope/model/tree.hpp"

namespace covscope::manifests {

struct Checkout {
    Tree tree;
    /// The repository's absolute path.
    std::string root;
    /// Configured CMake build folders, absolute.
    Strings build_folders;
};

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

/// The components of every build system, with the roles that their own manifests give them.
/// Throws Error for a manifest that cannot be parsed.
Discovery discover(const Checkout& checkout);

}  // namespace covscope::manifests
