#pragma once

#include <span>
#include <string_view>

#include "covscope/model/finding.hpp"
#include "tests/facts.hpp"

namespace covscope::rules {

/// The rule functions of the `tests` command, in the order in which their findings are listed. The findings point into
/// the facts, so settle them while the facts are alive.
std::span<Findings (*const)(const tests::TestFacts&)> test_rules();

/// Does each argument match a file, and did tests run in the baseline?
Findings test_inputs(const tests::TestFacts& facts);
/// Did tests run and pass, and did each run finish without aborting?
Findings test_outcomes(const tests::TestFacts& facts);
/// Is each skip allowed and explained, and did enough tests run?
Findings test_demands(const tests::TestFacts& facts);
/// Did each test of the baseline run?
Findings test_losses(const tests::TestFacts& facts);
/// Does each component that has tests have results?
Findings test_suites(const tests::TestFacts& facts);

/// The wording and level of a rule's findings about a list of tests.
struct TestWording {
    Rule rule;
    /// The verb phrase that follows either a test's name or a count such as "3 tests": "vanished".
    std::string_view predicate;
    /// The fix for remarks that have none of their own.
    std::string_view fix;
    Level level = info(rule).level;
    bool is_waivable = false;
    /// Always show one finding for each suite, however few tests there are.
    bool only_counts = false;
};

/// One finding for each remark, ordered by suite. To keep thousands readable, more than 25 tests are shown as one
/// finding for each suite, and all suites after the first 50 as a single finding.
Findings by_suite(const TestWording& wording, const tests::TestRemarks& remarks);
/// A `tests-vanished` finding for each remark. Those that no waiver covers are shown as one, since one missing CI job
/// causes them all.
Findings as_lost_job(const tests::TestRemarks& remarks);

}  // namespace covscope::rules
