#pragma once

#include "coverage/comparison.hpp"

// Compares today's reports with the baseline from main. If code is in the baseline but missing today, a filter may have
// been narrowed. This check works with any coverage tool.
namespace covscope::coverage {

/// Finds the code and the hits that were lost since the baseline. `review` must have a baseline. `changed` holds the
/// facts of the changed files. `comparison` is null if there is no base commit.
BaselineFacts compare_with_baseline(const Ownership& ownership, const Review& review, const Comparison* comparison,
                                    const std::vector<FileFacts>& changed);

/// Merges all reports into one. The files of components that the job leaves out come from `baseline`, which may be
/// null.
MergedReport merged_report(const Scope& scope, const Evidence* baseline);

}  // namespace covscope::coverage
