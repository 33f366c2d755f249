#pragma once

#include "coverage/comparison.hpp"

// Compares today's reports with the baseline from main. This reveals a narrowed filter, whatever the tool.
namespace covscope::coverage {

/// The review must have a baseline. `changed` are the facts of the changed files. `comparison` is null if there is no
/// base.
BaselineFacts compare_with_baseline(const Ownership& ownership, const Review& review, const Comparison* comparison,
                                    const std::vector<FileFacts>& changed);

/// Merges all reports into one. The files of components that the job leaves out come from `baseline`, which may be
/// null.
MergedReport merged_report(const Scope& scope, const Evidence* baseline);

}  // namespace covscope::coverage
