#pragma once

#include <optional>
#include <string>

#include "audit/workspace.hpp"
#include "coverage/job.hpp"

namespace covscope::audit {

/// Narrows the job to the components that the change affects. With `list`, the argument of `--affected-list`, those are
/// the changed components and the listed ones. Returns a warning for each entry that fits no component.
Findings narrow(coverage::Job& job, const Change& change, const std::optional<std::string>& list, Workspace& workspace);

}  // namespace covscope::audit
