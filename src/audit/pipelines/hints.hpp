#pragma once

#include "covscope/model/result.hpp"
#include "model/discovery.hpp"
#include "model/tree.hpp"

namespace covscope::audit {

/// A table of hints on how to make the repository's test tools write a coverage report. A hint is either a command or
/// the URL of the tool's manual. Only commands that the tests in tests/pipelines exercise are offered.
Table report_hints(const Tree& tree, const Discovery& discovery);

}  // namespace covscope::audit
