#pragma once

#include <cstddef>
#include <optional>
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

/// The waiver for the test's full name, or for its name less parameters, or for all of its assembly or package.
const Waiver* waiver_for(const TestCase& test, Waivers& waivers);

void add_waivers(Waivers& waivers, TestRemarks& remarks);
/// Adds to each cause why a part of history could not be read.
void add_lacking(const std::optional<Cause>& lacking, TestRemarks& remarks);
/// How many cases they are about.
std::size_t total_of(const TestRemarks& remarks);

/// A finding for each remark while they are few, and else one for each suite, so that thousands stay readable.
void report_by_suite(Rule rule, const TestRemarks& remarks, Findings& findings);
/// One finding for each suite, with its number of tests, at a level below the rule's own.
void report_suite_counts(Rule rule, Level level, const TestRemarks& remarks, Findings& findings);

}  // namespace covscope::gates
