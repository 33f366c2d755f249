#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "gates/scope/parts.hpp"

namespace covscope::gates {
namespace {

std::string patch_summary(const PatchCoverage& patch) {
    if (patch.lines == 0) {
        return "patch coverage: no changed line of a measured file is executable";
    }
    return "patch coverage: " + share_text(patch.lines_hit, patch.lines, "changed line") +
           (patch.branches > 0 ? ", " + share_text(patch.branches_hit, patch.branches, "branch") : "");
}

/// One of the file's reports, if none of them says which lines ran.
const ReportFacts* hiding_hits_of(const Scope& scope, const std::string& path) {
    const Mentions& mentions = mentions_of(scope, path);
    const auto hides = [&](const Mention& one) { return scope.evidence.reports[one.report].content->hides_hits; };
    return std::ranges::all_of(mentions, hides) ? &scope.evidence.reports[mentions.front().report] : nullptr;
}

Finding hits_unknown(const std::string& path, const ReportFacts& report) {
    return {.rule = Rule::patch_coverage,
            .message = "patch coverage cannot be judged: no report says which lines of " + path + " ran",
            .where = {path},
            .cause = report.row.path + " has hits only in its totals",
            .fix = "have the tool write Cobertura or lcov, as `gcovr --xml FILE` does"};
}

std::optional<Finding> shortfall(const Result& result, double threshold) {
    const PatchCoverage& patch = *result.patch;
    if (patch.lines == 0) {
        const auto doubtful = std::ranges::find(result.files, Status::uncertain, &FileRow::status);
        if (doubtful == result.files.end()) {
            return std::nullopt;
        }
        return Finding{.rule = Rule::patch_coverage,
                       .message = "patch coverage cannot be judged: no changed line is known to be executable",
                       .where = {doubtful->path},
                       .cause = doubtful->path + " may hold code, and is in no report",
                       .fix = "add a report that measures it, or waive its path"};
    }
    // The margin is for thresholds such as 70.1, which binary fractions cannot hold.
    if (100.0 * static_cast<double>(patch.lines_hit) >= threshold * static_cast<double>(patch.lines) - 1e-7) {
        return std::nullopt;
    }
    const FileRow& worst = *std::ranges::max_element(
        result.files, {}, [](const FileRow& row) { return row.patch.lines - row.patch.lines_hit; });
    return Finding{
        .rule = Rule::patch_coverage,
        .message = fmt::format("{} have a hit, which is under {}%",
                               share_text(patch.lines_hit, patch.lines, "changed line"), threshold),
        .where = {worst.path, worst.missed.front().first},
        .cause = fmt::format("{} has the most with none: {}", worst.path, worst.patch.lines - worst.patch.lines_hit),
        .fix = "add tests that run the lines listed"};
}

/// An uncertain file has its own warning.
Findings missed_lines(const std::vector<FileRow>& files) {
    Findings notes;
    for (const FileRow& row : files) {
        for (const LineRange range : row.status == Status::uncertain ? std::vector<LineRange>{} : row.missed) {
            const std::string lines = range.first == range.last
                                          ? fmt::format("line {}", range.first)
                                          : fmt::format("lines {} to {}", range.first, range.last);
            notes.push_back({.rule = Rule::lines_missed,
                             .message = fmt::format("no test runs the changed {} of {}", lines, row.path),
                             .where = {row.path, range.first},
                             .component = row.components.empty() ? "" : row.components.front(),
                             .fix = "add a test that does",
                             .last_line = range.last});
        }
    }
    return notes;
}

}  // namespace

std::string share_text(std::size_t part, std::size_t whole, std::string_view noun) {
    const double percent = std::floor(1000.0 * static_cast<double>(part) / static_cast<double>(whole)) / 10;
    return fmt::format("{} of {} ({}%)", part, counted(whole, noun), percent);
}

void judge_patch(const Scope& scope, const Review& review, Result& result) {
    PatchCoverage& total = result.patch.emplace();
    std::optional<Finding> unknown;
    for (FileRow& row : result.files) {
        if (const ReportFacts* report = row.status == Status::measured ? hiding_hits_of(scope, row.path) : nullptr) {
            unknown = hits_unknown(row.path, *report);
            row.patch = {};
            row.missed.clear();
        }
        total.lines += row.patch.lines;
        total.lines_hit += row.patch.lines_hit;
        total.branches += row.patch.branches;
        total.branches_hit += row.patch.branches_hit;
    }
    // They come before other notes, since CI services show only the first few.
    result.findings = followed_by(missed_lines(result.files), result.findings);
    if (std::ranges::count(result.findings, Level::error, &Finding::level) > 0) {
        if (review.fail_under) {
            result.summary.emplace_back("patch coverage: not judged until the scope holds");
        }
        return;
    }
    if (unknown && review.fail_under) {
        result.findings.push_back(*unknown);
        return;
    }
    if (total.lines > 0 || review.fail_under) {
        result.summary.push_back(patch_summary(total));
    }
    if (const auto finding = review.fail_under ? shortfall(result, *review.fail_under) : std::nullopt) {
        result.findings.push_back(*finding);
    }
}

}  // namespace covscope::gates
