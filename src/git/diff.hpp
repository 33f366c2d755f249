#pragma once

#include <string>
#include <string_view>

#include "covscope/model/change.hpp"
#include "git/repository.hpp"

namespace covscope::git {

/// What differs between a commit and the tracked files of the working tree.
struct TrackedDiff {
    Change change;
    /// The commit's files that the change edits, moves or deletes.
    BlobIds old_files;
};

TrackedDiff tracked_diff(const Repository& repository, const std::string& commit);
/// The files of the diff's commit. It shares with the working tree all that the diff does not touch.
Tree base_tree(const Repository& repository, const TrackedDiff& diff, const Tree& working_tree);

Change tracked_change(const Repository& repository, const std::string& commit);
/// A tracked change with the untracked files too, sorted by path.
Change with_untracked(Change change, const Tree& working_tree);

/// A path as git prints it without `-z`: in C quotes if it holds odd characters.
std::string unquoted(std::string_view text);

}  // namespace covscope::git
