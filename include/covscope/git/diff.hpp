#pragma once

#include <string>
#include <string_view>

#include "covscope/git/repository.hpp"
#include "covscope/model/change.hpp"

namespace covscope::git {

/// What differs between the commit and the working tree, sorted by path. Untracked files are part of it.
Change change_since(const Repository& repository, const std::string& commit, const Tree& working_tree);

/// A path as git prints it without `-z`: in C quotes if it holds odd characters.
std::string unquoted(std::string_view text);

}  // namespace covscope::git
