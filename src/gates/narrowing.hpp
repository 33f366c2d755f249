#pragma once

#include "config/config.hpp"
#include "covscope/model/finding.hpp"

namespace covscope::gates {

/// `scope-narrowed` for each waiver and exempting override that the change adds or extends.
/// `for_tests` takes the test waivers; otherwise it takes all the rest.
Findings scope_narrowed(const config::Config& now, const config::Config& at_base, bool for_tests);

}  // namespace covscope::gates
