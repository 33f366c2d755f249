#pragma once

#include "coverage/ownership.hpp"

// The comparison with main's reports, which shows a narrowed filter in any tool.
namespace covscope::coverage {

/// The review must have a baseline.
BaselineFacts compare_with_baseline(const Ownership& ownership, const Review& review);

/// All reports as one. The files of components that the job leaves out come from `baseline`, which may be null.
MergedReport merged_report(const Scope& scope, const Evidence* baseline);

}  // namespace covscope::coverage
