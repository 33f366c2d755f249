#pragma once

#include <functional>
#include <string>

#include "covscope/audit/commands.hpp"

namespace covscope::audit {

/// A callback that receives the text of a new test baseline.
using BaselineKeeper = std::function<void(std::string)>;

/// Like the public `audit_tests`, but also passes the run's baseline text to `keep` if the run is fit to be a baseline.
Result audit_tests(const Options& common, const TestsOptions& options, const BaselineKeeper& keep);

}  // namespace covscope::audit
