#pragma once

#include "covscope/model/result.hpp"
#include "model/discovery.hpp"
#include "model/tree.hpp"

namespace covscope::audit {

/// How the repository's test tools write a report: a command where tests/pipelines runs that command, and otherwise
/// the address of the tool's manual.
Table report_hints(const Tree& tree, const Discovery& discovery);

}  // namespace covscope::audit
