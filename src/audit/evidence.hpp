#pragma once

#include "audit/scope.hpp"

namespace covscope::audit {

/// Maps the reports onto the revision's files, and tells its policy on which platforms they were made.
Evidence evidence_for(Revision& revision, Measurements& measurements);

/// Maps main's reports, which know the files by the paths that they had at the origin. `change` is that since the base.
coverage::BaselineReports baseline_for(Revision& revision, Measurements& measurements, coverage::BaselineOrigin origin,
                                       const Change& change);

}  // namespace covscope::audit
