#pragma once

#include "covscope/model/finding.hpp"

namespace covscope::settle {

/// Drops each finding that says no more than another one does. The rest keep their order.
Findings without_superseded(Findings findings);

}  // namespace covscope::settle
