#pragma once

#include <string>

#include "covscope/git/repository.hpp"
#include "covscope/model/change.hpp"

namespace covscope::git {

/// What differs between the commit and the working tree, sorted by path. Untracked files are part of it.
Change change_since(const Repository& repository, const std::string& commit, const Tree& working_tree);

}  // namespace covscope::git
