#include <array>

#include "rules/coverage.hpp"

namespace covscope::rules {
namespace {

Findings of_found_components(const coverage::CoverageFacts& facts) {
    return of_discovery(*facts.discovery);
}

Findings of_job(const coverage::CoverageFacts& facts) {
    return of_selectors(facts.unmatched_selectors);
}

}  // namespace

std::span<const CoverageRule> check_rules() {
    // Missed lines come before other notes, since CI services show only the first few.
    static constexpr std::array<CoverageRule, 11> families{
        of_missed_lines, of_settings, of_reports,      of_found_components,
        of_files,        of_exits,    of_empty_change, of_components,
        of_baseline,     of_job,      of_patch};
    return families;
}

std::span<const CoverageRule> release_rules() {
    static constexpr std::array<CoverageRule, 8> families{
        of_artifacts, of_reports, of_found_components, of_components, of_files, of_weak_exemptions, of_job, of_floors};
    return families;
}

}  // namespace covscope::rules
