#pragma once

#include "git/repository.hpp"
#include "model/renames.hpp"

namespace covscope::git {

/// Follows each path through its renames to its current name in the working tree. A merged branch is read as one diff,
/// not commit by commit. `covscope check` read that branch the same way, so both find the same renames.
PathHistory history_of(const Repository& repository, Strings paths);

}  // namespace covscope::git
