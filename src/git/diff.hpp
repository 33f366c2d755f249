#pragma once

#include <string>
#include <string_view>

#include "covscope/model/change.hpp"
#include "git/repository.hpp"

namespace covscope::git {

/// What differs between the commit and the tracked files of the working tree.
Change tracked_change(const Repository& repository, const std::string& commit);
/// That change with the untracked files too, sorted by path.
Change with_untracked(Change change, const Tree& working_tree);

/// A path as git prints it without `-z`: in C quotes if it holds odd characters.
std::string unquoted(std::string_view text);

}  // namespace covscope::git
