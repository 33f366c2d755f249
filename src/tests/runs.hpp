#pragma once

#include <cstddef>

#include "model/tree.hpp"
#include "tests/facts.hpp"

namespace covscope::tests {

/// Groups and counts the cases by outcome. Each TestRemark gets the location of its case in the result file.
RunFacts tally(const TestRuns& runs);

/// Moves each remark's location from the result file to the test's source file and line, since a pull request shows
/// annotations only on source files. The runner's path may have extra leading folders (`/ci/src/a.py` for `src/a.py`),
/// and then the longest matching repository path wins. Failing that, it may lack leading folders (`a.py`), and then
/// exactly one repository path must match.
void place_in_sources(TestRemarks& remarks, const Tree& tree);

/// Counts the cases that are real tests and were not skipped.
std::size_t executed_in(const TestRuns& runs);

}  // namespace covscope::tests
