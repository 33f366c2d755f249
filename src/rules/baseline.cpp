// Rules that compare the current reports with the baseline from the default branch, and report the coverage that was
// lost.
#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "rules/coverage.hpp"
#include "rules/subjects.hpp"

namespace covscope::rules {
namespace {

/// Downgrades a finding about lost coverage to a warning. Called when the baseline includes commits that this branch
/// lacks, since those commits could explain the difference.
void allow_for_being_behind(const coverage::BaselineFacts& baseline, Finding& finding) {
    const std::string commit = baseline.commit.substr(0, 7);
    finding.level = Level::warning;
    finding.cause += fmt::format("; but the baseline is of commit {}, which this {} lacks", commit,
                                 baseline.is_commit_missing ? "clone" : "branch");
    finding.fix =
        fmt::format("{} {}, and run again; if that is not why, {}",
                    baseline.is_commit_missing ? "fetch and merge" : "merge or rebase onto", commit, finding.fix);
}

Finding of_lost_code(const coverage::BaselineFacts& baseline, const coverage::LostCode& lost) {
    const std::string function = lost.function ? lost.function->name : "";
    const LineRange lines = lost.function ? lost.function->lines : LineRange{};
    Subject subject = subject_of(lost.owner, lost.path, function);
    subject.is_untouched = !lost.is_changed;
    Finding finding = about(std::move(subject), lost.cause,
                            {.rule = Rule::coverage_lost,
                             .level = lost.is_certain ? Level::error : Level::warning,
                             .message = fmt::format("{}{}{} is in the baseline, and in no report now", function,
                                                    function.empty() ? "" : " in ", lost.path),
                             .where = {lost.path, lines.first},
                             .last_line = lines.last});
    if (lost.may_be_behind) {
        allow_for_being_behind(baseline, finding);
    }
    return finding;
}

std::string place_of(const coverage::LostLines& lost) {
    return (lost.ranges.empty() ? counted(lost.count, "line") : lines_text(lost.ranges)) + " of " + lost.path;
}

Finding of_lost_lines(const coverage::LostLines& lost) {
    const LineRange first = lost.ranges.empty() ? LineRange{} : lost.ranges.front();
    return about(subject_of(lost.owner, lost.path), {"", "restore the tests that ran that code"},
                 {.rule = Rule::lines_lost,
                  .message = fmt::format("tests ran {} in the baseline, and no longer do", place_of(lost)),
                  .where = {lost.path, first.first},
                  .last_line = first.last});
}

/// The component's files whose lines lost hits, starting with the file that lost the most lines.
std::vector<const coverage::LostLines*> losses_of(const coverage::BaselineFacts& baseline,
                                                  const coverage::ComponentTrend& trend) {
    auto losses = mapped(trend.losses, [&](std::size_t i) { return &baseline.lost_lines[i]; });
    std::ranges::stable_sort(losses, std::greater(), &coverage::LostLines::count);
    return losses;
}

Findings of_drop(const coverage::BaselineFacts& baseline, const coverage::ComponentTrend& trend, double max_drop) {
    const auto drop_with = [&](std::size_t more_hits) {
        return trend.before.percent_hit() -
               Measure{.lines = trend.now.lines, .lines_hit = trend.now.lines_hit + more_hits}.percent_hit();
    };
    constexpr double margin = 1e-9;
    if (drop_with(0) <= max_drop + margin) {
        return {};
    }
    const auto losses = losses_of(baseline, trend);
    std::size_t lost = 0;
    std::ranges::for_each(losses, [&](const coverage::LostLines* one) { lost += one->count; });
    Strings causes;
    Strings fixes;
    if (lost > 0) {
        causes.push_back(fmt::format("tests no longer run {}",
                                     listed(mapped(losses, [](const auto* one) { return place_of(*one); }))));
        fixes.emplace_back("restore the tests that ran those lines");
    }
    if (trend.new_lines_missed > 0) {
        causes.push_back(fmt::format("no test runs {}", counted(trend.new_lines_missed, "new line")));
        fixes.emplace_back("test the new code");
    }
    const Component& component = *trend.component;
    Finding finding =
        about(subject_of(component), {join(causes, "; "), join(fixes, ", and ")},
              {.rule = Rule::coverage_dropped,
               .message = fmt::format(
                   "the coverage of {} fell by {:.2f} points, from {} to {}, and at most {} are allowed",
                   component.name, drop_with(0), share_text(trend.before.lines_hit, trend.before.lines, "line"),
                   share_text(trend.now.lines_hit, trend.now.lines, "line"), max_drop)});
    if (trend.may_be_behind && drop_with(lost) <= max_drop + margin) {
        allow_for_being_behind(baseline, finding);
    }
    return {finding};
}

Finding of_stopped_component(const coverage::BaselineFacts& baseline, const coverage::ComponentTrend& trend) {
    const Component& component = *trend.component;
    Finding finding =
        about(subject_of(component),
              {"no test that executes it ran", "check that its tests ran, and that no filter or skip stops them"},
              {.rule = Rule::coverage_lost, .message = component.name + " has hits in the baseline, and none now"});
    if (trend.may_be_behind) {
        allow_for_being_behind(baseline, finding);
    }
    return finding;
}

Findings of_useless_baseline(const coverage::CoverageFacts& facts) {
    const coverage::BaselineFacts& baseline = *facts.baseline;
    if (!baseline.holds_any_file || (!baseline.has_hits && !baseline.hides_hits)) {
        return {{.rule = Rule::no_reports,
                 .message = baseline.holds_any_file ? "no line of the baseline has a hit"
                                                    : "the baseline holds no file of this repository",
                 .cause = "against an empty baseline, no loss could be found",
                 .fix = "pass what `covscope release --output lcov=FILE` wrote on main"}};
    }
    if (facts.thresholds.max_drop && (baseline.hides_hits || facts.reports.hide_hits)) {
        return {
            {.rule = Rule::nothing_checked,
             .message = "a drop in coverage cannot be judged",
             .cause = fmt::format("{} does not say which lines ran", baseline.hides_hits ? "the baseline" : "a report"),
             .fix = "have the tool write Cobertura or lcov, as `gcovr --xml FILE` does"}};
    }
    return {};
}

}  // namespace

Findings of_baseline(const coverage::CoverageFacts& facts) {
    if (!facts.baseline) {
        return {};
    }
    const coverage::BaselineFacts& baseline = *facts.baseline;
    Findings findings = mapped(baseline.lost, std::bind_front(of_lost_code, std::cref(baseline)));
    append(findings, of_useless_baseline(facts));
    for (const coverage::ComponentTrend& trend : baseline.trends) {
        if (trend.has_stopped) {
            findings.push_back(of_stopped_component(baseline, trend));
        } else if (facts.thresholds.max_drop) {
            append(findings, of_drop(baseline, trend, *facts.thresholds.max_drop));
        }
    }
    append(findings, mapped(baseline.lost_lines, of_lost_lines));
    append(findings, of_unmatched_reports(facts.unmatched_baselines));
    return findings;
}

}  // namespace covscope::rules
