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

/// The diffs for `Result::diffs`. `rows` are the settled rows of `files`, in the same order.
std::vector<FileDiff> diffs_of(const ChangedTrees& trees, const std::vector<coverage::FileFacts>& files,
                               const std::vector<FileRow>& rows);

}  // namespace covscope::audit
