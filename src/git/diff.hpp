#pragma once

#include <string>
#include <string_view>

#include "covscope/model/change.hpp"
#include "git/repository.hpp"

namespace covscope::git {

/// What differs between a commit and the tracked files of the working tree.
struct TrackedDiff {
    Change change;
    /// The blob ids, at the base commit, of the files that the change edits, moves or deletes.
    BlobIds old_files;
};

TrackedDiff tracked_diff(const Repository& repository, const std::string& commit);
/// The tree of the commit that `diff` was made against. It shares every unchanged file with the working tree.
Tree base_tree(const Repository& repository, const TrackedDiff& diff, const Tree& working_tree);

Change tracked_change(const Repository& repository, const std::string& commit);
/// Adds the working tree's untracked files to the change, and sorts it by path.
Change with_untracked(Change change, const Tree& working_tree);

/// Decodes a path from git's output. Without `-z`, git puts a path in C-style quotes if it contains unusual characters.
std::string unquoted(std::string_view text);

}  // namespace covscope::git
