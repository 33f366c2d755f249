#pragma once

#include <optional>
#include <string>

#include "audit/workspace.hpp"
#include "gates/tests.hpp"

namespace covscope::audit {

/// The way from the baseline's revision to the working tree. Sets `result.base` where a base is found.
/// What git cannot give is recorded as lacking, but a `requested` base that a repository lacks is also an error.
gates::TestHistory test_history(Workspace& workspace, const std::optional<std::string>& requested, const TestRuns& runs,
                                const TestRuns& baseline, Result& result);

}  // namespace covscope::audit
