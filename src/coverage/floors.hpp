#pragma once

#include <functional>
#include <string>
#include <vector>

#include "coverage/ownership.hpp"

namespace covscope::coverage {

/// Whether a waiver covers the absence of this function of the file, or with null that of the whole file.
using WaiverTest = std::function<bool(const Component& owner, const std::string& path, const FunctionHole* function)>;

/// One for `min_coverage`, and one for each of the job's components that has its own. `facts` are those of `release`.
/// Generated and vendored code, and code that may be in no measured build, are in none of them.
std::vector<Floor> floors_of(const Ownership& ownership, const CoverageFacts& facts, const WaiverTest& is_waived);

}  // namespace covscope::coverage
