#pragma once

#include "coverage/comparison.hpp"

// The comparison with main's reports, which shows a narrowed filter in any tool.
namespace covscope::coverage {

/// The review must have a baseline. `changed` are the facts of its files, and `comparison` is null where there is no
/// base.
BaselineFacts compare_with_baseline(const Ownership& ownership, const Review& review, const Comparison* comparison,
                                    const std::vector<FileFacts>& changed);

/// All reports as one. The files of components that the job leaves out come from `baseline`, which may be null.
MergedReport merged_report(const Scope& scope, const Evidence* baseline);

}  // namespace covscope::coverage
