#pragma once

#include <cstddef>

#include "model/tree.hpp"
#include "tests/facts.hpp"

namespace covscope::tests {

/// Groups and counts the cases by outcome. Each TestRemark gets the location of its case in the result file.
RunFacts tally(const TestRuns& runs);

/// Moves each remark's location from the result file to the test's source file and line, since a pull request shows
/// annotations only on source files. The runner's path for the test is matched to the longest repository path that is a
/// suffix of it. Failing that, it is matched to a repository path that ends with it, if there is exactly one.
void place_in_sources(TestRemarks& remarks, const Tree& tree);

/// Counts the cases that are real tests and were not skipped.
std::size_t executed_in(const TestRuns& runs);

}  // namespace covscope::tests
