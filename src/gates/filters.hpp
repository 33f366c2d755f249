#pragma once

#include "coverage/job.hpp"
#include "covscope/model/result.hpp"
#include "gates/waivers.hpp"
#include "model/component.hpp"
#include "model/filter.hpp"

namespace covscope::gates {

using coverage::holds_file;
using coverage::Job;

/// Holds the required components against the filter sets, and fills in the result. That already has the findings
/// from reading the filters.
void audit_filters(const FilterSets& sets, shipping::Policy& policy, const Job& job, Waivers& waivers, Result& result);

}  // namespace covscope::gates
