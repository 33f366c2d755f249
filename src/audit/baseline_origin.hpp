#pragma once

#include <optional>
#include <string>
#include <vector>

#include "audit/workspace.hpp"
#include "coverage/scope.hpp"

// Which commit a coverage baseline is of.
namespace covscope::audit {

/// If the reports name no commit, they are assumed to be from the base branch's newest commit at the time they were
/// made, or from the base if that is newer.
coverage::BaselineOrigin origin_of(const std::vector<Report>& baseline, const std::optional<Base>& base,
                                   Workspace& workspace);

/// Sets the merged report's commit to HEAD, unless one of the report's files has uncommitted edits.
MergedReport with_commit(MergedReport merged, Workspace& workspace);

}  // namespace covscope::audit
