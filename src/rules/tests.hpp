#pragma once

#include <span>
#include <string_view>

#include "covscope/model/finding.hpp"
#include "tests/facts.hpp"

namespace covscope::rules {

/// The families of rules of `tests`, in the order in which their findings are listed. Settle the findings while the
/// facts live.
std::span<Findings (*const)(const tests::TestFacts&)> test_rules();

/// Does each argument match a file, and did tests run in the baseline?
Findings test_inputs(const tests::TestFacts& facts);
/// Did tests run, pass and end well?
Findings test_outcomes(const tests::TestFacts& facts);
/// Is each skip allowed and explained, and did enough tests run?
Findings test_demands(const tests::TestFacts& facts);
/// Did each test of the baseline run?
Findings test_losses(const tests::TestFacts& facts);
/// Does each component that has tests have results?
Findings test_suites(const tests::TestFacts& facts);

/// How a rule speaks of a list of tests.
struct TestWording {
    Rule rule;
    /// Reads on after both a name and "3 tests": "vanished".
    std::string_view predicate;
    /// For the remarks that have no fix of their own.
    std::string_view fix;
    Level level = info(rule).level;
    bool is_waivable = false;
    /// Each suite gets one finding, however few the tests are.
    bool only_counts = false;
};

/// A finding for each remark, shown in the order of their suites. Past 25 they are grouped by suite, and the suites
/// past 50 are grouped as one, so that thousands stay readable.
Findings by_suite(const TestWording& wording, const tests::TestRemarks& remarks);
/// `tests-vanished` for each remark. Those that no waiver covers become one, since they have one cause.
Findings as_lost_job(const tests::TestRemarks& remarks);

}  // namespace covscope::rules
