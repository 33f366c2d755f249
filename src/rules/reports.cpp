// Rules on whether the reports are good enough for a verdict.
#include <fmt/core.h>

#include "base/lists.hpp"
#include "rules/coverage.hpp"

namespace covscope::rules {
namespace {

Finding about_report(const coverage::UselessReport& report, Rule rule, Level level, std::string message) {
    return {.rule = rule,
            .level = level,
            .message = std::move(message),
            .where = {report.path},
            .cause = report.cause.why,
            .fix = report.cause.fix};
}

Finding too_few_reports(const coverage::ReportHealth& reports) {
    return {.rule = Rule::report_count,
            .message = fmt::format("expected {}, but found {}", counted(reports.expected_runs, "report"), reports.runs),
            .cause = reports.runs < reports.count
                         ? fmt::format("a shard wrote no report: the {} found are formats or merges of only {}",
                                       counted(reports.count, "file"), counted(reports.runs, "run"))
                         : "a shard wrote no report, or two wrote identical reports, which count once",
            .fix = "compare the reports listed with the jobs that should have written one"};
}

Finding unused_path_map(const UnusedMap& map) {
    return {.rule = Rule::path_map_unused,
            .message = "the path map " + excerpt(map.given) + " maps no report path to a file",
            .cause = map.path.empty() ? "no report has a path below its FROM"
                                      : fmt::format("it takes {} to {}, which is no file", map.path, map.leads_to),
            .fix = map.mended.empty()
                       ? "write FROM as the report spells it and TO from the repository's root, or delete the map"
                       : "write " + shell_word(map.mended) + " in its place"};
}

/// Finds problems with the reports, given that at least one of them lists lines. A report that is empty, or has no path
/// in this repository, gives only a warning as long as another report is usable.
Findings of_reports_with_lines(const coverage::ReportHealth& reports) {
    Findings findings;
    for (const coverage::UselessReport& report : reports.useless) {
        findings.push_back(
            report.has_lines
                ? about_report(report, Rule::foreign_report, reports.hold_any_file ? Level::warning : Level::error,
                               "no path in " + report.path + " maps into this repository")
                : about_report(report, Rule::empty_report, Level::warning, report.path + " holds no line"));
    }
    append(findings, mapped(reports.unused_maps, unused_path_map));
    if (!reports.ran_anything) {
        findings.push_back({.rule = Rule::nothing_executed,
                            .message = "no line of shipped code in " + counted(reports.count, "report") + " has a hit",
                            .cause = "no test ran, or the tests ran on a build that was not instrumented",
                            .fix = "check the test step's log; with lcov, add the capture made after the tests"});
    }
    return findings;
}

}  // namespace

Findings of_unmatched_reports(const std::vector<coverage::UnmatchedArgument>& arguments, Level level) {
    return mapped(arguments, [level](const coverage::UnmatchedArgument& argument) {
        return Finding{
            .rule = Rule::no_reports,
            .level = level,
            .message = argument.text + " matches no coverage report",
            .cause = argument.matches_other_files
                         ? "it matches only files of other kinds"
                         : "no such file was written, other than those that git tracks or a tool's cache holds",
            .fix = "check that the tests ran with coverage, and where they write"};
    });
}

Findings of_reports(const coverage::CoverageFacts& facts) {
    const coverage::ReportHealth& reports = facts.reports;
    if (!reports.are_needed) {
        return {};
    }
    Findings findings = of_unmatched_reports(reports.unmatched);
    if (reports.runs < reports.expected_runs) {
        findings.push_back(too_few_reports(reports));
    }
    if (reports.have_lines) {
        append(findings, of_reports_with_lines(reports));
    } else if (reports.count > 0) {
        findings.push_back(about_report(reports.useless.front(), Rule::no_classes, Level::error,
                                        "there is no line of code in " + counted(reports.count, "report")));
    } else if (reports.unmatched.empty()) {
        findings.push_back({.rule = Rule::no_reports,
                            .message = "no coverage report was found",
                            .cause = "no file that git leaves untracked has a usual report name, such as "
                                     "coverage.cobertura.xml or lcov.info",
                            .fix = "run the tests with coverage first, or name the report as an argument"});
    }
    return findings;
}

}  // namespace covscope::rules
