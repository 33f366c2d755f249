#pragma once

#include <vector>

#include "manifests/packages/package.hpp"

namespace covscope::manifests {

/// Gives a role to each package of one build system that its reader left shipped.
void assign_package_roles(const Tree& tree, std::vector<Package>& packages);

}  // namespace covscope::manifests
