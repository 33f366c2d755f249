#pragma once

#include <string>

#include "audit/workspace.hpp"
#include "covscope/model/change.hpp"

namespace covscope::audit {

/// The change that a `--files-from` list describes; `-` is standard input. Every line of each file counts as changed.
/// Adds a warning for each listed source that does not exist and whose deletion a shallow clone cannot confirm.
Change change_from_list(const std::string& argument, Workspace& workspace, Findings& doubts);

}  // namespace covscope::audit
