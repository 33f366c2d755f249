#pragma once

#include "coverage/comparison.hpp"
#include "coverage/ownership.hpp"

// All the facts for one command.
namespace covscope::coverage {

/// For `check`. `comparison` is null where the review has no base.
CoverageFacts survey_change(const Ownership& ownership, const Review& review, const Comparison* comparison);
/// For `release`.
CoverageFacts survey_everything(const Ownership& ownership);
/// For `init`: adds the tracked files that have no component and would get a finding if they changed.
void add_unowned_files(const Ownership& ownership, CoverageFacts& facts);
/// For `release`: adds the scripts with no component that may hold code, as those of a Django or ASP.NET application
/// do.
void add_unowned_web_scripts(const Ownership& ownership, CoverageFacts& facts);

/// Whether the component ships and has code, but all of it is for other platforms or configurations than the reports'.
bool is_built_elsewhere(const Component& component, shipping::Policy& policy);

}  // namespace covscope::coverage
