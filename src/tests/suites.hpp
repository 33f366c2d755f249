#pragma once

#include <functional>

#include "model/component.hpp"
#include "model/tree.hpp"
#include "tests/facts.hpp"

namespace covscope::tests {

/// Whether `missing_suites` can find anything in these results. If not, the manifests need not be read.
bool may_miss_suites(const TestRuns& runs);

/// Finds each component that has tests, and either wrote only results with no case, or is not named in results that
/// name the components of its build system.
SuiteFacts missing_suites(const TestRuns& runs, const Components& components, const Tree& tree,
                          const std::function<bool(const Component&)>& should_run);

}  // namespace covscope::tests
