#pragma once

#include <vector>

#include "coverage/comparison.hpp"
#include "coverage/ownership.hpp"

namespace covscope::coverage {

/// The files that had to be measured at the base, and that the change exempts, filters out or removes from the build. A
/// file is left out if a `[[component]]` table in `narrowed` already explains its removal.
std::vector<Exit> exits_of(const Ownership& ownership, const Comparison& comparison,
                           const std::vector<NarrowedDeclaration>& narrowed);

}  // namespace covscope::coverage
