#pragma once

#include "audit/decisions.hpp"
#include "filters/find.hpp"

namespace covscope::audit {

/// The wiring of `filters`, with no file or process of its own. It leaves the result settled.
void audit_filter_sets(Revision& revision, const filters::Survey& found, Strings unmatched_arguments,
                       const coverage::Job& job, const Circumstances& circumstances, Result& result);

}  // namespace covscope::audit
