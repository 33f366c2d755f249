#pragma once

#include <cstddef>

#include "model/tree.hpp"
#include "tests/facts.hpp"

namespace covscope::tests {

/// Sorts the cases by their outcome. Each remark points at its case in the result file.
RunFacts tally(const TestRuns& runs);

/// Moves each remark's location to its test's source file and line, since a pull request shows annotations only on
/// source files. The file is the longest repository path that is a suffix of the runner's path. Failing that, it is the
/// only repository path that ends with the runner's path.
void place_in_sources(TestRemarks& remarks, const Tree& tree);

/// Counts the cases that are real tests and were not skipped.
std::size_t executed_in(const TestRuns& runs);

}  // namespace covscope::tests
