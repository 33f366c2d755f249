#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "rules/tests.hpp"

namespace covscope::rules {
namespace {

Finding no_test_ran(const tests::RunFacts& runs) {
    Cause cause{"the results have no case", "check the folders and filters that the runner was given"};
    if (!runs.stand_ins.empty()) {
        cause = {"the runner could not load or start its tests", "read the runner's log"};
    } else if (!runs.skipped.empty()) {
        cause = {"every test was skipped", "provide what the tests need; the reasons are listed with the counts"};
    } else if (runs.listed > 0) {
        cause = {fmt::format("the results only list {}, as a list mode or a file with no test does",
                             counted(runs.listed, "case")),
                 "run the tests, and check that a later listing does not overwrite their results"};
    }
    return {.rule = Rule::no_tests,
            .message = fmt::format("0 tests ran in {}", counted(runs.files.size(), "result file")),
            .where = {runs.files.size() == 1 ? runs.files[0].path : ""},
            .cause = cause.why,
            .fix = cause.fix};
}

/// Reports a result file in which no test ran. If the file has no test case at all, this is only a note, since Maven's
/// Surefire normally writes such a file for a class that contains only nested classes.
Finding no_test_ran_in(const TestRun& run) {
    return {.rule = Rule::no_tests,
            .level = run.cases.empty() ? Level::note : Level::warning,
            .message = fmt::format("no test ran in {}", run.path),
            .where = {run.path},
            .cause = run.cases.empty() ? "it has no case" : "its cases were listed and not started",
            .fix = "check the filter of the run that wrote it"};
}

Finding test_run_aborted(const TestRun& run, const Abort& abort) {
    return {.rule = Rule::run_aborted,
            .message = fmt::format("the run in {} did not finish normally, so tests may be missing", run.path),
            .where = {run.path, abort.line},
            .cause = abort.reason,
            .fix = "read the runner's log for a crash, a timeout or a failed fixture"};
}

}  // namespace

Findings test_outcomes(const tests::TestFacts& facts) {
    const tests::RunFacts& runs = facts.runs;
    Findings findings;
    // At least one test must have run, unless `--affected` found that the change affects no test. That conclusion
    // cannot be trusted if the baseline is empty, so a test must then have run anyway.
    const bool needs_tests = facts.idle_change == 0 || !facts.empty_baseline.empty();
    if (needs_tests && runs.executed() == 0 && !runs.files.empty()) {
        findings.push_back(no_test_ran(runs));
    }
    for (const TestRun& run : runs.files) {
        append(findings, mapped(run.aborts, [&](const Abort& abort) { return test_run_aborted(run, abort); }));
        if (runs.executed() > 0 && tests::holds_no_test(run)) {
            findings.push_back(no_test_ran_in(run));
        }
    }
    append(findings,
           by_suite({Rule::run_aborted, "could not be loaded, started or cleaned up", "read the runner's log"},
                    runs.stand_ins));
    append(findings, by_suite({Rule::test_failed, "failed", "fix the test or the code"}, runs.failed));
    return findings;
}

}  // namespace covscope::rules
