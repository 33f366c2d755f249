#pragma once

#include <vector>

#include "coverage/facts.hpp"
#include "model/tree.hpp"

namespace covscope::audit {

/// The two sides of a change.
struct ChangedTrees {
    const Change& change;
    /// Null where there is no base.
    const Tree* before;
    const Tree& now;
};

/// Builds the diffs for `Result::diffs`. `rows` has one row for each of `files`, in the same order, with the file's
/// final status.
std::vector<FileDiff> diffs_of(const ChangedTrees& trees, const std::vector<coverage::FileFacts>& files,
                               const std::vector<FileRow>& rows);

}  // namespace covscope::audit
