#pragma once

#include <vector>

#include "model/test_run.hpp"

namespace covscope::tests {

/// One test's cases in the baseline and in the current results, including all its parameter rows and repeats. Either
/// list may be empty.
struct TestPair {
    Cases baseline;
    Cases current;
    /// The test has no current case, but runs for another target framework or assembly.
    bool runs_elsewhere = false;
};

/// Pairs the tests of two sets of runs by suite and method. A test is still paired if its target framework, assembly
/// name or checkout folder changed. Takes linear time.
std::vector<TestPair> pair_tests(const TestRuns& baseline, const TestRuns& current);

}  // namespace covscope::tests
