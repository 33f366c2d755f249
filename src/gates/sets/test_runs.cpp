#include <algorithm>
#include <functional>
#include <map>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "gates/sets/empty_results.hpp"
#include "gates/sets/test_findings.hpp"
#include "gates/sets/test_places.hpp"
#include "gates/tests.hpp"

namespace covscope::gates {
namespace {

constexpr std::size_t most_reasons_in_summary = 5;

/// The cases of all runs, sorted by what the gate makes of them.
struct Tally {
    std::size_t passed = 0;
    std::size_t listed = 0;
    std::size_t retries = 0;
    TestRemarks failed;
    TestRemarks skipped;
    TestRemarks stand_ins;

    std::size_t executed() const { return passed + failed.size(); }
};

void add_to(Tally& tally, const TestCase& test, const std::string& path) {
    const auto remark = [&](const char* predicate, const char* fix) {
        return TestRemark{
            .test = &test, .predicate = predicate, .where = {path, test.line}, .cause = {test.reason, fix}};
    };
    if (test.kind == CaseKind::listed) {
        ++tally.listed;
    } else if (test.kind == CaseKind::earlier_attempt) {
        ++tally.retries;
    } else if (test.kind == CaseKind::stand_in) {
        tally.stand_ins.push_back(remark("could not be loaded, started or cleaned up", "read the runner's log"));
    } else if (test.outcome == TestOutcome::failed) {
        tally.failed.push_back(remark("failed", "mend the test or the code"));
    } else if (test.is_skipped()) {
        tally.skipped.push_back(remark("did not run", ""));
    } else {
        ++tally.passed;
    }
}

void report_run(const TestRun& run, bool others_ran, Findings& findings) {
    for (const Abort& abort : run.aborts) {
        findings.push_back({.rule = Rule::run_aborted,
                            .message = fmt::format("the run in {} did not end well, so tests may be missing", run.path),
                            .where = {run.path, abort.line},
                            .cause = abort.reason,
                            .fix = "read the runner's log for a crash, a timeout or a failed fixture"});
    }
    if (others_ran && holds_no_test(run)) {
        // Surefire writes a file with no case for each class that only holds nested ones.
        findings.push_back({.rule = Rule::no_tests,
                            .level = run.cases.empty() ? Level::note : Level::warning,
                            .message = fmt::format("no test ran in {}", run.path),
                            .where = {run.path},
                            .cause = run.cases.empty() ? "it has no case" : "its cases were listed and not started",
                            .fix = "check the filter of the run that wrote it"});
    }
}

Finding nothing_ran(const TestRuns& runs, const Tally& tally) {
    Cause cause{"the results have no case", "check the folders and filters that the runner was given"};
    if (!tally.stand_ins.empty()) {
        cause = {"the runner could not load or start its tests", "read the runner's log"};
    } else if (!tally.skipped.empty()) {
        cause = {"every test was skipped", "provide what the tests need; the reasons are listed with the counts"};
    } else if (tally.listed > 0) {
        cause = {fmt::format("the results only list {}, as a list mode or a file with no test does",
                             counted(tally.listed, "case")),
                 "run the tests, and check that a later listing does not overwrite their results"};
    }
    return {.rule = Rule::no_tests,
            .message = fmt::format("0 tests ran in {}", counted(runs.size(), "result file")),
            .where = {runs.size() == 1 ? runs[0].path : ""},
            .cause = cause.why,
            .fix = cause.fix};
}

void report_skips(const TestRemarks& skipped, const TestDemands& demands, Waivers& waivers, Findings& findings) {
    TestRemarks forbidden;
    TestRemarks unexplained;
    for (TestRemark remark : skipped) {
        const TestCase& test = *remark.test;
        const auto rule = std::ranges::find_if(demands.forbidden_skips, [&](const ForbiddenSkip& each) {
            return each.regex.search(test.reason) || each.regex.search(test.name);
        });
        if (rule != demands.forbidden_skips.end()) {
            remark.cause = {fmt::format("--forbid-skip {} forbids this skip{}{}", excerpt(rule->pattern),
                                        test.reason.empty() ? "" : ": ", test.reason),
                            "provide what it needs in this job"};
            remark.waiver = waiver_for(test, waivers);
            forbidden.push_back(std::move(remark));
        } else if (test.reason.empty() && test.takes_reason) {
            remark.cause = {"the skip gives no reason", "give it one, or waive the test"};
            remark.waiver = waiver_for(test, waivers);
            unexplained.push_back(std::move(remark));
        }
    }
    report_by_suite(Rule::forbidden_skip, forbidden, findings);
    report_by_suite(Rule::skip_without_reason, unexplained, findings);
}

/// The commonest reason comes first.
void show_skip_reasons(const TestRemarks& skipped, Result& result) {
    std::map<std::string_view, Cases> by_reason;
    for (const TestRemark& remark : skipped) {
        by_reason[remark.test->reason].push_back(remark.test);
    }
    std::vector<Cases> groups;
    groups.reserve(by_reason.size());
    for (auto& entry : by_reason) {
        groups.push_back(std::move(entry.second));
    }
    std::ranges::stable_sort(groups, std::greater(), [](const auto& group) { return group.size(); });
    Table table{.key = "skips", .title = "Skips", .columns = {"skipped", "reason", "example"}};
    for (const auto& group : groups) {
        const std::string& reason = group[0]->reason;
        if (table.rows.size() < most_reasons_in_summary) {
            result.summary.push_back(
                fmt::format("{} skipped: {}", group.size(), reason.empty() ? "no reason given" : reason));
        }
        table.rows.push_back({group.size(), reason, group[0]->name});
    }
    result.tables.push_back(std::move(table));
}

}  // namespace

std::size_t executed_in(const TestRuns& runs) {
    return static_cast<std::size_t>(std::ranges::count_if(tests_in(runs), std::not_fn(&TestCase::is_skipped)));
}

void judge_runs(const TestRuns& runs, const TestDemands& demands, const std::function<const Tree*()>& tree,
                Waivers& waivers, Result& result) {
    Tally tally;
    for (const TestRun& run : runs) {
        for (const TestCase& test : run.cases) {
            add_to(tally, test, run.path);
        }
    }
    const std::size_t executed = tally.executed();
    if (executed == 0 && !runs.empty()) {
        result.findings.push_back(nothing_ran(runs, tally));
    }
    for (const TestRun& run : runs) {
        report_run(run, executed > 0, result.findings);
    }
    report_by_suite(Rule::run_aborted, tally.stand_ins, result.findings);
    if (const Tree* files = tally.failed.empty() ? nullptr : tree()) {
        place_in_sources(tally.failed, *files);
    }
    report_by_suite(Rule::test_failed, tally.failed, result.findings);
    report_skips(tally.skipped, demands, waivers, result.findings);
    if (executed < demands.least.value_or(0)) {
        result.findings.push_back(
            {.rule = Rule::too_few_tests,
             .message = fmt::format("{} ran, and --min asks for {}", counted(executed, "test"), *demands.least),
             .cause = fmt::format("only executed tests count, and {} were skipped", tally.skipped.size()),
             .fix = "check the runner's folders and filters, or lower --min"});
    }

    const std::size_t total = executed + tally.skipped.size();
    result.checked = executed;
    result.counts = {{"total", total},
                     {"executed", executed},
                     {"passed", tally.passed},
                     {"failed", tally.failed.size()},
                     {"skipped", tally.skipped.size()},
                     {"retries", tally.retries}};
    result.summary = {fmt::format("checked {} in {}: {} ran, {} passed, {} failed, {} skipped{}",
                                  counted(total, "test"), counted(runs.size(), "result file"), executed, tally.passed,
                                  tally.failed.size(), tally.skipped.size(),
                                  tally.retries > 0 ? ", after " + counted(tally.retries, "repeated attempt") : "")};
    show_skip_reasons(tally.skipped, result);
}

}  // namespace covscope::gates
