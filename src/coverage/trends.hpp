#pragma once

#include "coverage/comparison.hpp"

namespace covscope::coverage {

/// Follows each line from the baseline to today's reports, and adds the trends and the lines that lost their hits.
/// Deleted code, generated code and old code that is newly listed are not counted on either side. `changed` are the
/// facts of the changed files, and `comparison` is null if there is no base.
void add_trends(const Ownership& ownership, const Review& review, const Comparison* comparison,
                const std::vector<FileFacts>& changed, BaselineFacts& facts);

/// Whether the component's lower coverage could be due to commits that the baseline has and this branch lacks.
bool may_be_behind(const Component& component, const BaselineOrigin& origin);

}  // namespace covscope::coverage
