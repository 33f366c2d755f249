#pragma once

#include <vector>

#include "config/config.hpp"
#include "model/component.hpp"
#include "model/tree.hpp"

namespace covscope::config {

/// Adds the declared components, and overrides the discovered ones that a declaration names.
/// Throws an Error of kind `usage` for a declaration that names nothing or matches no file.
void apply(const std::vector<Declaration>& declarations, const Tree& tree, Components& components);

}  // namespace covscope::config
