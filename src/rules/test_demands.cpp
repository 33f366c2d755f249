#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "rules/tests.hpp"

namespace covscope::rules {
namespace {

Findings test_skip_findings(const tests::TestRemarks& skipped, const tests::TestDemands& demands) {
    tests::TestRemarks forbidden;
    tests::TestRemarks unexplained;
    for (const tests::TestRemark& remark : skipped) {
        const TestCase& test = *remark.test;
        const auto* ban = first_that(demands.forbidden_skips, [&](const tests::ForbiddenSkip& each) {
            return each.regex.search(test.reason) || each.regex.search(test.name);
        });
        if (ban != nullptr) {
            forbidden.emplace_back(remark).cause = {
                fmt::format("--forbid-skip {} forbids this skip{}{}", excerpt(ban->pattern),
                            test.reason.empty() ? "" : ": ", test.reason),
                "provide what it needs in this job"};
        } else if (test.reason.empty() && test.takes_reason) {
            unexplained.emplace_back(remark).cause = {"the skip gives no reason", "give it one, or waive the test"};
        }
    }
    return followed_by(
        by_suite({.rule = Rule::forbidden_skip, .predicate = "did not run", .is_waivable = true}, forbidden),
        by_suite({.rule = Rule::skip_without_reason, .predicate = "did not run", .is_waivable = true}, unexplained));
}

}  // namespace

Findings test_demands(const tests::TestFacts& facts) {
    const tests::RunFacts& runs = facts.runs;
    const tests::TestDemands none;
    const tests::TestDemands& demands = facts.idle_change > 0 ? none : facts.demands;
    Findings findings = test_skip_findings(runs.skipped, demands);
    if (const std::size_t least = demands.least.value_or(0); runs.executed() < least) {
        findings.push_back(
            {.rule = Rule::too_few_tests,
             .message = fmt::format("{} ran, and --min asks for {}", counted(runs.executed(), "test"), least),
             .cause = fmt::format("only executed tests count, and {} were skipped", runs.skipped.size()),
             .fix = "check the runner's folders and filters, or lower --min"});
    }
    return findings;
}

}  // namespace covscope::rules
