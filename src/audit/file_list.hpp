#pragma once

#include <string>

#include "audit/workspace.hpp"
#include "covscope/model/change.hpp"

namespace covscope::audit {

/// The change that a `--files-from` list describes; `-` is standard input. Every line of each file counts as changed.
/// If a listed source does not exist, and the clone is too shallow to confirm that it was deleted, a warning is added
/// to `doubts`.
Change change_from_list(const std::string& argument, Workspace& workspace, Findings& doubts);

}  // namespace covscope::audit
