#pragma once

#include "audit/decisions.hpp"
#include "filters/find.hpp"

namespace covscope::audit {

/// Runs the `filters` command on inputs that are already loaded. It also applies the waivers and sets the verdict.
void audit_filter_sets(Revision& revision, const filters::Survey& found, Strings unmatched_arguments,
                       const coverage::Job& job, const Circumstances& circumstances, Result& result);

}  // namespace covscope::audit
