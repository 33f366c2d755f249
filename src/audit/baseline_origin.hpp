#pragma once

#include <optional>
#include <string>
#include <vector>

#include "audit/workspace.hpp"
#include "coverage/scope.hpp"

// Works out which commit a coverage baseline was measured at.
namespace covscope::audit {

/// Finds the commit that the baseline's reports were measured at. If they name no commit, assumes the commit that was
/// the base branch's tip when they were written, or the base commit if that is newer.
coverage::BaselineOrigin origin_of(const std::vector<Report>& baseline, const std::optional<Base>& base,
                                   Workspace& workspace);

/// Sets the merged report's commit to HEAD, unless one of the report's files has uncommitted edits.
MergedReport with_commit(MergedReport merged, Workspace& workspace);

}  // namespace covscope::audit
