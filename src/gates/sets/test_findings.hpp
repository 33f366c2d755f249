#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "covscope/model/finding.hpp"
#include "gates/waivers.hpp"
#include "model/test_run.hpp"

namespace covscope::gates {

/// Something to say about one test.
struct TestRemark {
    const TestCase* test = nullptr;
    /// How many cases of that name it is about.
    std::size_t count = 1;
    /// Reads on after both a name and "3 tests": "vanished".
    std::string predicate;
    Location where;
    Cause cause;
    const Waiver* waiver = nullptr;
};

using TestRemarks = std::vector<TestRemark>;

/// The waiver for the test's full name, or for its name less parameters.
const Waiver* waiver_for(const TestCase& test, Waivers& waivers);

/// A finding for each remark while they are few, and else one for each suite, so that thousands stay readable.
void report_by_suite(Rule rule, const TestRemarks& remarks, Findings& findings);

}  // namespace covscope::gates
