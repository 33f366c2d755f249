#pragma once

#include "git/repository.hpp"
#include "model/renames.hpp"

namespace covscope::git {

/// Follows the renames of these paths up to the working tree. All commits of a merged branch are treated as one diff,
/// which is how `check` saw that branch.
PathHistory history_of(const Repository& repository, Strings paths);

}  // namespace covscope::git
