#include "coverage/health.hpp"

#include <algorithm>

#include "coverage/runs.hpp"
#include "sources/language.hpp"

namespace covscope::coverage {
namespace {

bool has_hit_outside_tests(const Scope& scope, const std::string& path) {
    const Lines lines = lines_in(scope.evidence.files[path]);
    if (lines.count_hit() == 0 || !sources::has_trait(path, sources::Trait::keeps_tests_in_sources)) {
        return lines.count_hit() > 0;
    }
    const sources::Outline outline = sources::outline(path, scope.index.tree().read(path).value_or(""));
    return std::ranges::any_of(lines.within({1, lines.last()}), [&](const LineResult& line) {
        return line.hit && outline.statement_at(line.number) != 0;
    });
}

/// Whether any line has a hit. If the reports include any required source, only hits in required sources count.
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

bool has_branches(const ReportFacts& report) {
    return report.maps && std::ranges::any_of(report.content->records, &Lines::has_branches, &FileRecord::lines);
}

}  // namespace

ReportHealth health_of(const Ownership& ownership) {
    const Scope& scope = ownership.scope();
    const Evidence& evidence = scope.evidence;
    ReportHealth health{.unmatched = scope.unmatched_reports,
                        .count = evidence.reports.size(),
                        .runs = scope.expected_reports > 0 ? count_runs(evidence) : 0,
                        .expected_runs = scope.expected_reports,
                        .have_lines = std::ranges::any_of(evidence.reports, &ReportFacts::has_lines),
                        .hold_any_file = evidence.holds_any_file(),
                        .ran_anything = ran_anything(ownership),
                        .have_branches = std::ranges::any_of(evidence.reports, has_branches),
                        .hide_hits = evidence.hides_hits(),
                        .unused_maps = evidence.unused_maps};
    for (std::size_t i = 0; i < evidence.reports.size(); ++i) {
        if (const ReportFacts& report = evidence.reports[i]; !report.has_lines || !report.maps) {
            health.useless.push_back({i, report.row.path, report.has_lines});
        }
    }
    return health;
}

}  // namespace covscope::coverage
