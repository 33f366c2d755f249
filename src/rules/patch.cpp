// Rules that check whether tests run the code that a change adds (patch coverage).
#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "rules/coverage.hpp"
#include "rules/subjects.hpp"

namespace covscope::rules {
namespace {

/// One of the two patch thresholds, and the counts that it judges.
struct PatchMeasure {
    std::optional<double> Thresholds::*threshold;
    std::size_t PatchCoverage::*all;
    std::size_t PatchCoverage::*hit;
    std::string_view noun;
};

constexpr PatchMeasure of_lines{&Thresholds::fail_under, &PatchCoverage::lines, &PatchCoverage::lines_hit,
                                "changed line"};
constexpr PatchMeasure of_branches{&Thresholds::fail_under_branches, &PatchCoverage::branches,
                                   &PatchCoverage::branches_hit, "new branch"};

constexpr std::string_view measure_it = "have the coverage tool measure that code, or waive it";

/// The advice for changed lines that have no hit. If a report lists the lines, the advice is to add tests. If none
/// does, it is to get the lines measured first.
std::string fix_for_missed_lines(const std::vector<coverage::FileFacts>& files) {
    bool has_listed = false;
    bool has_unlisted = false;
    for (const coverage::FileFacts& file : files) {
        for (const LineRange range : file.missed) {
            (file.is_listed(range.first) ? has_listed : has_unlisted) = true;
        }
    }
    return !has_listed ? fmt::format("no report measures those lines, so {}", measure_it)
                       : fmt::format("add tests that run the lines listed{}",
                                     has_unlisted ? fmt::format("; where they are not measured, {}", measure_it) : "");
}

std::vector<LineRange> lines_with_missed_branches(const coverage::FileFacts& file) {
    std::vector<LineRange> lines;
    for (const coverage::ChangedLine& line : file.changed_lines) {
        if (line.result.branches_hit < line.result.branches) {
            lines.push_back({line.result.number, line.result.number});
        }
    }
    return lines;
}

Findings of_threshold(const coverage::CoverageFacts& facts, const PatchMeasure& measure) {
    const std::optional<double> threshold = facts.thresholds.*measure.threshold;
    const std::size_t allowed = facts.thresholds.allow_missed.value_or(0);
    const auto missed_in = [&](const PatchCoverage& patch) { return patch.*measure.all - patch.*measure.hit; };
    const std::size_t all = facts.patch.*measure.all;
    const std::size_t hit = facts.patch.*measure.hit;
    if (!threshold || all - hit <= allowed || reaches(hit, all, *threshold)) {
        return {};
    }
    const coverage::FileFacts& worst =
        *std::ranges::max_element(facts.files, {}, [&](const auto& file) { return missed_in(file.patch); });
    const bool is_of_lines = &measure == &of_lines;
    const std::vector<LineRange> places = is_of_lines ? worst.missed : lines_with_missed_branches(worst);
    return {
        {.rule = Rule::patch_coverage,
         .message = fmt::format("{} have a hit, which is under {}%{}", share_text(hit, all, measure.noun), *threshold,
                                allowed > 0 ? fmt::format(", and more than {} have none", allowed) : ""),
         .where = {worst.path, places.front().first},
         .cause = fmt::format("{} has the most that are missed: {}{}", worst.path, missed_in(worst.patch),
                              is_of_lines ? "" : ", on " + lines_text(places)),
         .fix = is_of_lines ? fix_for_missed_lines(facts.files) : "add tests that take the other branches"}};
}

}  // namespace

bool reaches(std::size_t hit, std::size_t all, double percent) {
    // The margin is for thresholds such as 70.1, which a double cannot hold exactly.
    return 100.0 * static_cast<double>(hit) >= percent * static_cast<double>(all) - 1e-7;
}

Findings of_missed_lines_in(const coverage::FileFacts& file) {
    // Skip a file with the status `uncertain`, since it already gets its own warning.
    if (file.status == Status::uncertain) {
        return {};
    }
    const auto first_owner = std::ranges::min_element(file.owners, {}, &Component::name);
    return mapped(file.missed, [&](LineRange range) {
        const bool is_listed = file.is_listed(range.first);
        return about(
            subject_of(file.owners.empty() ? nullptr : *first_owner, file.path),
            {"", is_listed ? "add a test that does" : std::string(measure_it)},
            {.rule = Rule::lines_missed,
             .message = fmt::format("{} the changed {} of {}", is_listed ? "no test runs" : "no report measures",
                                    lines_text({range}), file.path),
             .where = {file.path, range.first},
             .last_line = range.last});
    });
}

Findings of_missed_lines(const coverage::CoverageFacts& facts) {
    Findings notes;
    std::ranges::for_each(facts.files,
                          [&](const coverage::FileFacts& file) { append(notes, of_missed_lines_in(file)); });
    return notes;
}

Findings of_patch(const coverage::CoverageFacts& facts) {
    if (!facts.thresholds.judge_the_patch()) {
        return {};
    }
    if (const auto* file = first_that(facts.files, [](const auto& one) { return !one.report_without_hits.empty(); })) {
        return {{.rule = Rule::patch_coverage,
                 .message = "patch coverage cannot be judged: no report says which lines of " + file->path + " ran",
                 .where = {file->path},
                 .cause = file->report_without_hits + " does not say which lines ran",
                 .fix = "have the tool write Cobertura or lcov, as `gcovr --xml FILE` does"}};
    }
    Findings findings = followed_by(of_threshold(facts, of_lines), of_threshold(facts, of_branches));
    if (facts.thresholds.fail_under_branches && facts.reports.hold_any_file && !facts.reports.have_branches) {
        findings.push_back({.rule = Rule::nothing_checked,
                            .message = "the threshold for branches cannot be judged, since no report has a branch",
                            .cause = "the collector does not measure branches, or was not asked to",
                            .fix = "turn on its branch coverage, or drop --fail-under-branches"});
    }
    return findings;
}

}  // namespace covscope::rules
