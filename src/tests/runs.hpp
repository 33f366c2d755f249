#pragma once

#include <cstddef>

#include "model/tree.hpp"
#include "tests/facts.hpp"

namespace covscope::tests {

/// Sorts the cases by their outcome. Each remark points at its case in the result file.
RunFacts tally(const TestRuns& runs);

/// Points each remark at its test's source file and line, since only then does an annotation show in a pull request.
/// The file is the longest repository path that the runner's path ends with, or else the only one that ends with the
/// runner's path.
void place_in_sources(TestRemarks& remarks, const Tree& tree);

/// The cases that are tests and were not skipped.
std::size_t executed_in(const TestRuns& runs);

}  // namespace covscope::tests
