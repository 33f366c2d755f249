#include <optional>

#include "base/lists.hpp"
#include "rules/tests.hpp"

namespace covscope::rules {
namespace {

/// If part of the git history could not be read, `lacking` says why. Appends that reason to the cause shown for each
/// test.
tests::TestRemarks with_lacking_history(tests::TestRemarks remarks, const std::optional<Cause>& lacking) {
    for (tests::TestRemark& remark : remarks) {
        if (lacking) {
            remark.cause = {remark.cause.why + (remark.cause.why.empty() ? "" : "; ") + lacking->why, lacking->fix};
        }
    }
    return remarks;
}

Findings tests_newly_skipped(const tests::TestBaselineFacts& baseline) {
    Findings findings = by_suite(
        {.rule = Rule::newly_skipped, .predicate = "ran in the baseline and did not run now", .is_waivable = true},
        with_lacking_history(baseline.skips.unexplained, baseline.lacking));
    const auto added_skip = [](Level level) {
        return TestWording{.rule = Rule::newly_skipped,
                           .predicate = "ran in the baseline and got a skip",
                           .level = level,
                           .is_waivable = level != Level::note,
                           .only_counts = true};
    };
    append(findings, by_suite(added_skip(Level::warning), baseline.skips.added_by_change));
    append(findings, by_suite(added_skip(Level::note), baseline.skips.added_by_others));
    return findings;
}

Findings tests_with_changed_rows(const Cases& rows) {
    const auto remark_on = [](const TestCase* row) {
        return tests::TestRemark{
            .test = row, .cause = {"it has at least as many parameter rows as in the baseline, so none is lost"}};
    };
    return by_suite({Rule::parameters_changed, "ran with other parameters or under another display name"},
                    mapped(rows, remark_on));
}

}  // namespace

Findings test_losses(const tests::TestFacts& facts) {
    if (!facts.baseline) {
        return {};
    }
    const tests::TestBaselineFacts& baseline = *facts.baseline;
    Findings findings;
    if (baseline.base_error) {
        findings.push_back(finding_for(*baseline.base_error));
    }
    append(findings, as_lost_job(baseline.of_lost_job));
    append(findings,
           by_suite({.rule = Rule::tests_vanished, .predicate = "vanished", .is_waivable = true},
                    followed_by(with_lacking_history(baseline.unexplained, baseline.lacking), baseline.shadowed)));
    append(findings, tests_newly_skipped(baseline));
    append(findings, by_suite({Rule::tests_removed, "dropped out of the results"}, baseline.removed));
    append(findings, tests_with_changed_rows(baseline.changed_rows));
    return findings;
}

}  // namespace covscope::rules
