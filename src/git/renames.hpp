#pragma once

#include "git/repository.hpp"
#include "model/renames.hpp"

namespace covscope::git {

/// Follows the renames of these paths up to the working tree. A merged branch counts as one change, as in `check`.
PathHistory history_of(const Repository& repository, Strings paths);

}  // namespace covscope::git
