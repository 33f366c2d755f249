#pragma once

#include "audit/scope.hpp"

namespace covscope::audit {

/// Maps the reports onto the revision's files, and tells its policy on which platforms they were made.
Evidence evidence_for(Revision& revision, Measurements& measurements);

/// Maps the baseline's reports, which use the paths that the files had at `origin`. `change` is the change since the
/// base.
coverage::BaselineReports baseline_for(Revision& revision, Measurements& measurements, coverage::BaselineOrigin origin,
                                       const Change& change);

}  // namespace covscope::audit
