#pragma once

#include "coverage/comparison.hpp"

namespace covscope::coverage {

/// Compares each line in today's reports with the same line in the baseline, and adds the trends and the lines that
/// lost their hits to `facts`. The comparison leaves out deleted code, generated code, and old code that only today's
/// reports list. `changed` holds the facts of the changed files, and `comparison` is null if there is no base.
void add_trends(const Ownership& ownership, const Review& review, const Comparison* comparison,
                const std::vector<FileFacts>& changed, BaselineFacts& facts);

/// Whether the component's lower coverage could be due to commits that the baseline has and this branch lacks.
bool may_be_behind(const Component& component, const BaselineOrigin& origin);

}  // namespace covscope::coverage
