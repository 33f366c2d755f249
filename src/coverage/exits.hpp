#pragma once

#include <vector>

#include "coverage/comparison.hpp"
#include "coverage/ownership.hpp"

namespace covscope::coverage {

/// The files that had to be measured at the base, and that the change takes out of the gate. Files that one of the
/// `narrowed` tables already explains are left out.
std::vector<Exit> exits_of(const Ownership& ownership, const Comparison& comparison,
                           const std::vector<NarrowedDeclaration>& narrowed);

}  // namespace covscope::coverage
