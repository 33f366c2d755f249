#include <algorithm>

#include <fmt/core.h>

#include "gates/scope/parts.hpp"
#include "gates/scope/runs.hpp"
#include "sources/language.hpp"

namespace covscope::gates {
namespace {

Cause why_no_lines(const ReportFacts& report) {
    if (report.row.format == "empty") {
        return {report.row.path + " is an empty file", "check that the step which writes it finished"};
    }
    if (!report.content->skips.empty()) {
        const Skip& skip = report.content->skips.front();
        return {fmt::format("{} holds only skipped code, such as {} ({})", report.row.path, skip.module, skip.reason),
                "run `covscope filters` to see what the filters admit, and build with symbols"};
    }
    return {report.row.path + " is well formed, but has no line records",
            "check that tests ran on an instrumented build, and run `covscope filters` to see what the filters admit"};
}

Cause why_foreign(const Evidence& evidence, std::size_t report) {
    for (const auto& [file, miss] : evidence.near_misses) {
        if (miss.mention.report == report) {
            return near_miss_cause(file, miss, evidence);
        }
    }
    const auto stray = std::ranges::lower_bound(evidence.unmapped, report, {}, &Mention::report);
    return {fmt::format("{} lists paths such as {}", evidence.reports[report].row.path, stray->record->path),
            "pass this repository's reports, or say where their folders lie with --path-map FROM=TO"};
}

void add_report_finding(Rule rule, Level level, std::string message, const ReportFacts& report, const Cause& cause,
                        Findings& findings) {
    findings.push_back({.rule = rule,
                        .level = level,
                        .message = std::move(message),
                        .where = {report.row.path},
                        .cause = cause.why,
                        .fix = cause.fix});
}

/// The faults of single reports, which matter less when other reports are good.
void judge_each_report(const Evidence& evidence, Findings& findings) {
    const bool some_map = evidence.holds_any_file();
    for (std::size_t i = 0; i < evidence.reports.size(); ++i) {
        const ReportFacts& report = evidence.reports[i];
        if (!report.has_lines) {
            add_report_finding(Rule::empty_report, Level::warning, report.row.path + " holds no line", report,
                               why_no_lines(report), findings);
        } else if (!report.maps) {
            add_report_finding(Rule::foreign_report, some_map ? Level::warning : Level::error,
                               "no path in " + report.row.path + " maps into this repository", report,
                               why_foreign(evidence, i), findings);
        }
    }
}

Finding unused_map_finding(const UnusedMap& map) {
    return {.rule = Rule::path_map_unused,
            .message = "the path map " + excerpt(map.given) + " takes no path of any report to a file",
            .cause = map.path.empty() ? "no report has a path below its FROM"
                                      : fmt::format("it takes {} to {}, which is no file", map.path, map.leads_to),
            .fix = map.mended.empty()
                       ? "write FROM as the report spells it and TO from the repository's root, or delete the map"
                       : "write " + shell_word(map.mended) + " in its place"};
}

/// Rust keeps tests inside its sources.
bool has_hit_outside_tests(const Scope& scope, const std::string& path) {
    const Lines lines = lines_in(scope.evidence.files[path]);
    if (lines.count_hit() == 0 || sources::family_of(path) != "Rust") {
        return lines.count_hit() > 0;
    }
    const sources::Outline outline = sources::outline(path, scope.index.tree().read(path).value_or(""));
    return std::ranges::any_of(lines.within({1, lines.last()}), [&](const Lines::Line& line) {
        return line.hit && outline.statement_at(line.number) != 0;
    });
}

/// Only the required sources count, if reports hold any.
bool ran_anything(const Ownership& ownership) {
    const Evidence& evidence = ownership.scope().evidence;
    if (!evidence.holds_any_file()) {
        return std::ranges::any_of(
            evidence.reports, [](const ReportFacts& report) { return report.has_hits || report.content->hides_hits; });
    }
    const auto is_required = [&](const std::string& path) {
        return evidence.holds(path) && std::ranges::any_of(ownership.owners_of(path), [&](const Component* owner) {
                   return ownership.is_due(*owner) && owner->manifest != path;
               });
    };
    const bool holds_required = std::ranges::any_of(evidence.files.paths(), is_required);
    return std::ranges::any_of(evidence.reports,
                               [](const ReportFacts& report) { return report.maps && report.content->hides_hits; }) ||
           std::ranges::any_of(evidence.files.paths(), [&](const std::string& path) {
               return (!holds_required || is_required(path)) && has_hit_outside_tests(ownership.scope(), path);
           });
}

/// A run of what a change affects may rightly test nothing.
bool needs_reports(const Ownership& ownership) {
    const Scope& scope = ownership.scope();
    return !scope.job.is_narrowed() || std::ranges::any_of(ownership.components(), [&](const Component& one) {
        return ownership.is_due(one) && scope.waivers.for_all_of(one, scope.policy) == nullptr;
    });
}

}  // namespace

void judge_reports(const Ownership& ownership, Result& result) {
    const Scope& scope = ownership.scope();
    const std::vector<ReportFacts>& reports = scope.evidence.reports;
    const std::string all = counted(reports.size(), "report");
    for (const ReportFacts& report : reports) {
        result.inputs.push_back(report.row);
    }
    if (!needs_reports(ownership)) {
        std::erase_if(result.findings, [](const Finding& finding) { return finding.rule == Rule::no_reports; });
        return;
    }
    if (const std::size_t runs = scope.expected_reports > 0 ? count_runs(scope.evidence) : 0;
        runs < scope.expected_reports) {
        result.findings.push_back(
            {.rule = Rule::report_count,
             .message = fmt::format("expected {}, but found {}", counted(scope.expected_reports, "report"), runs),
             .cause = runs < reports.size() ? fmt::format("a shard wrote none: the {} found are the formats of {}",
                                                          counted(reports.size(), "file"), counted(runs, "run"))
                                            : "a shard wrote none, or two wrote the same bytes, which count once",
             .fix = "compare the reports listed with the jobs that should have written one"});
    }
    if (reports.empty()) {
        if (std::ranges::count(result.findings, Rule::no_reports, &Finding::rule) == 0) {
            result.findings.push_back(
                {.rule = Rule::no_reports,
                 .message = "no coverage report was found",
                 .cause =
                     "no file that git leaves untracked has a usual report name, such as coverage.cobertura.xml or "
                     "lcov.info",
                 .fix = "run the tests with coverage first, or name the report as an argument"});
        }
        return;
    }
    if (std::ranges::none_of(reports, &ReportFacts::has_lines)) {
        add_report_finding(Rule::no_classes, Level::error, "there is no line of code in " + all, reports.front(),
                           why_no_lines(reports.front()), result.findings);
        return;
    }
    judge_each_report(scope.evidence, result.findings);
    for (const UnusedMap& map : scope.evidence.unused_maps) {
        result.findings.push_back(unused_map_finding(map));
    }
    if (!ran_anything(ownership)) {
        result.findings.push_back(
            {.rule = Rule::nothing_executed,
             .message = "no line of shipped code in " + all + " has a hit",
             .cause = "no test ran, or the tests ran on a build that was not instrumented",
             .fix = "check the test step's log; with lcov, add the capture made after the tests"});
    }
}

}  // namespace covscope::gates
