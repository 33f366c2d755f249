#pragma once

#include <vector>

#include "model/test_run.hpp"

namespace covscope::tests {

/// One test on both sides, with all of its parameter rows and namesakes. Either side may be empty.
struct TestPair {
    Cases baseline;
    Cases current;
    /// It has no current case, but runs for another target framework or assembly.
    bool runs_elsewhere = false;
};

/// Pairs the tests of two sets of runs by suite and method. A test is still itself under a new target framework,
/// assembly name or checkout folder. Takes linear time.
std::vector<TestPair> pair_tests(const TestRuns& baseline, const TestRuns& current);

}  // namespace covscope::tests
