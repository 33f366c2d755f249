#pragma once

#include "git/repository.hpp"
#include "model/renames.hpp"

namespace covscope::git {

/// Follows the renames of these paths up to the working tree. A merged branch is read as one diff and not commit by
/// commit, so that the renames found are those that `check` saw on that branch.
PathHistory history_of(const Repository& repository, Strings paths);

}  // namespace covscope::git
