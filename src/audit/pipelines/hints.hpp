#pragma once

#include "covscope/model/result.hpp"
#include "model/discovery.hpp"
#include "model/tree.hpp"

namespace covscope::audit {

/// A table of hints on how to make the repository's test tools write a coverage report. A hint is a command only if the
/// tests in tests/pipelines run that command. Otherwise it is the URL of the tool's manual.
Table report_hints(const Tree& tree, const Discovery& discovery);

}  // namespace covscope::audit
