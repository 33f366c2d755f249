#pragma once

#include "coverage/comparison.hpp"

namespace covscope::coverage {

/// Follows each line from the baseline to today's reports, and adds the trends and the lines that lost their hits.
/// Deleted, generated and newly listed old code are on neither side. `changed` are the facts of the changed files, and
/// `comparison` is null where there is no base.
void add_trends(const Ownership& ownership, const Review& review, const Comparison* comparison,
                const std::vector<FileFacts>& changed, BaselineFacts& facts);

/// Whether commits of the baseline that the branch lacks could be why the component is measured less than there.
bool may_be_behind(const Component& component, const BaselineOrigin& origin);

}  // namespace covscope::coverage
