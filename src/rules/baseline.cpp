// What main's reports hold and today's lack.
#include <fmt/core.h>

#include "base/lists.hpp"
#include "rules/coverage.hpp"
#include "rules/subjects.hpp"

namespace covscope::rules {
namespace {

Finding of_lost_code(const coverage::LostCode& lost) {
    const std::string function = lost.function ? lost.function->name : "";
    const LineRange lines = lost.function ? lost.function->lines : LineRange{};
    Subject subject = subject_of(lost.owner, lost.path, function);
    subject.is_untouched = !lost.is_changed;
    return about(std::move(subject), lost.cause,
                 {.rule = Rule::coverage_lost,
                  .level = lost.is_certain ? Level::error : Level::warning,
                  .message = fmt::format("{}{}{} is in the baseline, and in no report now", function,
                                         function.empty() ? "" : " in ", lost.path),
                  .where = {lost.path, lines.first},
                  .last_line = lines.last});
}

Findings of_trend(const coverage::ComponentTrend& trend, const Thresholds& thresholds) {
    const Component& component = *trend.component;
    if (trend.now.lines_hit == 0) {
        return {about(
            subject_of(component),
            {"no test that executes it ran", "check that its tests ran, and that no filter or skip stops them"},
            {.rule = Rule::coverage_lost, .message = component.name + " has hits in the baseline, and none now"})};
    }
    const double drop = trend.before.percent_hit() - trend.now.percent_hit();
    if (!thresholds.max_drop || drop <= *thresholds.max_drop + 1e-9) {
        return {};
    }
    return {about(
        subject_of(component),
        {fmt::format("tests run {}, and in the baseline {}", share_text(trend.now.lines_hit, trend.now.lines, "line"),
                     share_text(trend.before.lines_hit, trend.before.lines, "line")),
         "test the new code, and check that all of its tests still run"},
        {.rule = Rule::coverage_dropped,
         .message = fmt::format("the coverage of {} fell by {:.2f} points, and at most {} are allowed", component.name,
                                drop, *thresholds.max_drop)})};
}

}  // namespace

Findings of_baseline(const coverage::CoverageFacts& facts) {
    if (!facts.baseline) {
        return {};
    }
    Findings findings = mapped(facts.baseline->lost, of_lost_code);
    if (!facts.baseline->holds_any_file) {
        findings.push_back({.rule = Rule::no_reports,
                            .message = "the baseline holds no file of this repository",
                            .cause = "against an empty baseline, no loss could be found",
                            .fix = "pass what `covscope release --output lcov=FILE` wrote on main"});
    }
    for (const coverage::ComponentTrend& trend : facts.baseline->trends) {
        append(findings, of_trend(trend, facts.thresholds));
    }
    append(findings, of_unmatched_reports(facts.unmatched_baselines));
    return findings;
}

}  // namespace covscope::rules
