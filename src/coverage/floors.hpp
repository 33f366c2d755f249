#pragma once

#include <functional>
#include <string>
#include <vector>

#include "coverage/ownership.hpp"

namespace covscope::coverage {

/// Whether a waiver covers the absence of this function or, if `function` is null, of the whole file.
using WaiverTest = std::function<bool(const Component& owner, const std::string& path, const FunctionHole* function)>;

/// A floor for the overall `min_coverage`, and one for each of the job's components that sets its own. `facts` are
/// those of `release`. No floor counts generated or vendored code, or code that may be in no measured build.
std::vector<Floor> floors_of(const Ownership& ownership, const CoverageFacts& facts, const WaiverTest& is_waived);

}  // namespace covscope::coverage
