#pragma once

#include <optional>
#include <string>

#include "audit/workspace.hpp"
#include "coverage/job.hpp"

namespace covscope::audit {

/// Narrows the job to the components that the change affects. If `list`, the argument of `--affected-list`, is given,
/// the affected components are the changed ones plus the listed ones. Returns a warning for each entry of the list that
/// matches no component.
Findings narrow(coverage::Job& job, const Change& change, const std::optional<std::string>& list, Workspace& workspace);

}  // namespace covscope::audit
