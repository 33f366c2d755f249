// Rules that check the minimum line coverage (the "floor") of a component or of all required code.
#include <fmt/core.h>

#include "rules/coverage.hpp"

namespace covscope::rules {
namespace {

std::string name_of_floor(const coverage::Floor& floor) {
    return floor.component != nullptr ? floor.component->name : "the required code";
}

Finding of_floor_without_lines(const coverage::Floor& floor, bool hides_hits) {
    const bool is_required = floor.component == nullptr || floor.component->required;
    return {.rule = Rule::nothing_checked,
            .message = fmt::format("the minimum coverage of {} cannot be judged", name_of_floor(floor)),
            .where = floor.where,
            .cause = hides_hits    ? "a report does not say which lines ran"
                     : is_required ? "waivers cover all of its lines"
                                   : "it is not required, so none of its lines count",
            .fix = hides_hits ? "have the tool write Cobertura or lcov, as `gcovr --xml FILE` does"
                              : "measure it, or drop its min_coverage"};
}

/// Reports coverage below the minimum. Waived code is already left out of the percentage, so waivers must not apply
/// again. The finding is therefore given no subject for a waiver to match.
Finding of_missed_floor(const coverage::Floor& floor) {
    const std::string absent =
        floor.lines_absent > 0 ? fmt::format("{} of those lines are in no report, and ", floor.lines_absent) : "";
    return {
        .rule = Rule::coverage_too_low,
        .message = fmt::format("tests run {} of {}, which is under {}%",
                               share_text(floor.lines_hit, floor.lines, "line"), name_of_floor(floor), floor.percent),
        .where = {floor.component != nullptr ? floor.component->manifest : floor.worst_path},
        .component = floor.component != nullptr ? floor.component->name : "",
        .cause = fmt::format("{}{} has the most missed lines: {}", absent, floor.worst_path, floor.worst_missed),
        .fix = floor.lines_absent > 0 ? "measure what is absent, and add tests" : "add tests"};
}

}  // namespace

Findings of_floors(const coverage::CoverageFacts& facts) {
    Findings findings;
    // If no report lists any file of the repository, skip the minimums. Another rule already reports that problem.
    if (!facts.reports.hold_any_file) {
        return findings;
    }
    for (const coverage::Floor& floor : facts.floors) {
        if (floor.lines == 0 || facts.reports.hide_hits) {
            findings.push_back(of_floor_without_lines(floor, facts.reports.hide_hits));
        } else if (!reaches(floor.lines_hit, floor.lines, floor.percent)) {
            findings.push_back(of_missed_floor(floor));
        }
    }
    return findings;
}

}  // namespace covscope::rules
