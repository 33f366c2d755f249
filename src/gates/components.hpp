#pragma once

#include "covscope/model/finding.hpp"
#include "model/discovery.hpp"

namespace covscope::gates {

/// `no-components` when nothing ships, and a note for whatever discovery could not follow.
Findings discovery_findings(const Discovery& discovery);

}  // namespace covscope::gates
