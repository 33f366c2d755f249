#pragma once

#include <optional>
#include <string>

#include "audit/workspace.hpp"
#include "coverage/job.hpp"

namespace covscope::audit {

/// Narrows the job to what the change affects, or with the argument of `--affected-list` to what it changes and what
/// that file lists. Returns a warning for each entry of the list that fits no component.
Findings narrow(coverage::Job& job, const Change& change, const std::optional<std::string>& list, Workspace& workspace);

}  // namespace covscope::audit
