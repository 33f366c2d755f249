#pragma once

#include <functional>
#include <string>
#include <vector>

#include "coverage/ownership.hpp"

namespace covscope::coverage {

/// Whether a waiver covers the absence of this function or, if `function` is null, of the whole file.
using WaiverTest = std::function<bool(const Component& owner, const std::string& path, const FunctionHole* function)>;

/// Returns one `Floor` for the overall `min_coverage`, and one for each of the job's components that has its own
/// `min_coverage`. `facts` must come from the `release` command. The counts leave out generated code, vendored code,
/// and code that the measured builds may not compile.
std::vector<Floor> floors_of(const Ownership& ownership, const CoverageFacts& facts, const WaiverTest& is_waived);

}  // namespace covscope::coverage
