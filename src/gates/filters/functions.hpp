#pragma once

#include "coverage/job.hpp"
#include "gates/waivers.hpp"
#include "model/filter.hpp"

namespace covscope::gates {

using coverage::holds_file;
using coverage::Job;

/// `function-filtered`: one finding for each excluded attribute that the compiler puts on hand-written functions.
Findings filtered_functions(const FilterSets& sets, shipping::Policy& policy, const Job& job, Waivers& waivers);

}  // namespace covscope::gates
