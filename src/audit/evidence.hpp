#pragma once

#include "audit/scope.hpp"

namespace covscope::audit {

/// Maps the paths in the reports to the revision's files. Also tells the revision's shipping policy which platforms the
/// reports were made on.
Evidence evidence_for(Revision& revision, Measurements& measurements);

/// Maps the paths in the baseline's reports to the current files, following renames since the baseline's commit,
/// `origin`. If that commit's files are not loaded (`origin.tree` is unset), the renames are taken from `change`, the
/// diff against the base.
coverage::BaselineReports baseline_for(Revision& revision, Measurements& measurements, coverage::BaselineOrigin origin,
                                       const Change& change);

}  // namespace covscope::audit
