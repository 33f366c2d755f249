#pragma once

#include <optional>
#include <string>
#include <vector>

#include "audit/workspace.hpp"
#include "coverage/scope.hpp"

// Which commit a coverage baseline is of.
namespace covscope::audit {

/// Reports that name no commit are taken to be of the newest commit that the base branch had when they were made, and
/// of none older than the base.
coverage::BaselineOrigin origin_of(const std::vector<Report>& baseline, const std::optional<Base>& base,
                                   Workspace& workspace);

/// The merged report with the commit that it is of: HEAD, unless one of its files has uncommitted edits.
MergedReport with_commit(MergedReport merged, Workspace& workspace);

}  // namespace covscope::audit
