#pragma once

#include <optional>
#include <string>
#include <vector>

#include "audit/workspace.hpp"
#include "coverage/scope.hpp"

// Works out which commit a coverage baseline was measured at.
namespace covscope::audit {

/// Finds the commit that the baseline's reports were measured at. If the reports do not record a commit, guesses from
/// their date: it takes the base branch's tip at that time, or the merge base if that is newer.
coverage::BaselineOrigin origin_of(const std::vector<Report>& baseline, const std::optional<Base>& base,
                                   Workspace& workspace);

/// Sets the merged report's commit to HEAD, unless one of the report's files has uncommitted edits.
MergedReport with_commit(MergedReport merged, Workspace& workspace);

}  // namespace covscope::audit
