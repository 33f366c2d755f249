#pragma once

#include "git/repository.hpp"
#include "model/renames.hpp"

namespace covscope::git {

/// What became of these paths on the way to the working tree. A merged branch counts as one change, as in `check`.
PathHistory history_of(const Repository& repository, Strings paths);

}  // namespace covscope::git
