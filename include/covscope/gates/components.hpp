#pragma once

#include "covscope/manifests/discover.hpp"
#include "covscope/model/finding.hpp"

namespace covscope::gates {

/// `no-components` when nothing ships, and a note for whatever discovery could not follow.
Findings discovery_findings(const manifests::Discovery& discovery);

}  // namespace covscope::gates
