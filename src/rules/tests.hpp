#pragma once

#include <span>
#include <string_view>

#include "covscope/model/finding.hpp"
#include "tests/facts.hpp"

namespace covscope::rules {

/// The rule functions of the `tests` command, in the order in which their findings are listed. The findings keep
/// pointers into the facts, so the facts must stay alive until `settle` has processed the findings.
std::span<Findings (*const)(const tests::TestFacts&)> test_rules();

/// Does each argument match a file, and did tests run in the baseline?
Findings test_inputs(const tests::TestFacts& facts);
/// Did tests run and pass, and did each run finish without aborting?
Findings test_outcomes(const tests::TestFacts& facts);
/// Is each skip allowed and explained, and did enough tests run?
Findings test_demands(const tests::TestFacts& facts);
/// Did each test of the baseline run?
Findings test_losses(const tests::TestFacts& facts);
/// Are there test results for every component that has tests?
Findings test_suites(const tests::TestFacts& facts);

/// The wording and level of a rule's findings about a list of tests.
struct TestWording {
    Rule rule;
    /// The message's verb phrase, such as "vanished". It follows either a test's name or a count such as "3 tests".
    std::string_view predicate;
    /// The fix to suggest for a test that has no fix of its own.
    std::string_view fix;
    Level level = info(rule).level;
    bool is_waivable = false;
    /// If true, the tests of a suite are always merged into one finding, however few they are.
    bool only_counts = false;
};

/// Makes a finding for each test in `remarks`, ordered by suite. To keep the output short, the findings are merged for
/// display. If there are more than 25 tests, each suite gets one finding. All suites after the first 50 share a single
/// finding.
Findings by_suite(const TestWording& wording, const tests::TestRemarks& remarks);
/// Makes a `tests-vanished` finding for each test in `remarks`. A single missing CI job causes them all, so the
/// unwaived findings are shown as one.
Findings as_lost_job(const tests::TestRemarks& remarks);

}  // namespace covscope::rules
