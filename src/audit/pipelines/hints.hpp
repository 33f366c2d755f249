#pragma once

#include "covscope/model/result.hpp"
#include "model/discovery.hpp"
#include "model/tree.hpp"

namespace covscope::audit {

/// How to make the repository's test tools write a report. It gives a command only if tests/pipelines runs that
/// command, and otherwise the URL of the tool's manual.
Table report_hints(const Tree& tree, const Discovery& discovery);

}  // namespace covscope::audit
