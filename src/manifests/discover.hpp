#pragma once

#include <string>

#include "base/text.hpp"
#include "model/discovery.hpp"
#include "model/tree.hpp"

namespace covscope::manifests {

struct Checkout {
    Tree tree;
    /// The repository's absolute path.
    std::string root;
    /// Configured CMake build folders, absolute.
    Strings build_folders;
};

/// The components of every build system, with the roles that their own manifests give them.
/// Throws Error for a manifest that cannot be parsed.
Discovery discover(const Checkout& checkout);

}  // namespace covscope::manifests
