#pragma once

#include <functional>

#include "model/component.hpp"
#include "model/tree.hpp"
#include "tests/facts.hpp"

namespace covscope::tests {

/// Whether `missing_suites` can find anything in these results. If not, the manifests need not be read.
bool may_miss_suites(const TestRuns& runs);

/// Finds the components that have tests but no test results. A component is reported if all its result files are empty.
/// It is also reported if the results name other components of the same build system, but not this one.
SuiteFacts missing_suites(const TestRuns& runs, const Components& components, const Tree& tree,
                          const std::function<bool(const Component&)>& should_run);

}  // namespace covscope::tests
