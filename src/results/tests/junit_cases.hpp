#pragma once

#include <string>

#include "io/documents.hpp"
#include "model/test_run.hpp"

namespace covscope::results {

/// The test runners whose JUnit XML needs special handling of names or outcomes.
enum class Runner { other, pytest, go, nextest, googletest, ctest, node };

/// The information that a `<testcase>` takes from its enclosing `<testsuite>` elements.
struct JunitSuite {
    Runner runner = Runner::other;
    std::string name;
    /// The names of all enclosing suites, outermost first.
    std::string path;
    std::string file;
    bool drops_skip_reasons = false;
};

TestCase read_junit_case(const io::XmlElement& element, const JunitSuite& suite);

}  // namespace covscope::results
