#pragma once

#include <functional>
#include <string>

#include "covscope/audit/commands.hpp"

namespace covscope::audit {

/// Takes the text of a baseline.
using BaselineKeeper = std::function<void(std::string)>;

/// `audit_tests`, which calls `keep` if the settled run is fit to be a baseline.
Result audit_tests(const Options& common, const TestsOptions& options, const BaselineKeeper& keep);

}  // namespace covscope::audit
