#pragma once

#include <span>
#include <vector>

#include "coverage/facts.hpp"

// The rules of `check`, `release` and `filters`. Related rules form a family: one function that takes read-only facts
// and returns a finding for each offending file, function or component. A family reads no file, waiver or other
// finding, so the families may run in any order.
namespace covscope::rules {

using CoverageRule = Findings (*)(const coverage::CoverageFacts&);
using FilterRule = Findings (*)(const coverage::FilterFacts&);

/// The rule families that each command runs. Findings of the same level are shown in this order.
std::span<const CoverageRule> check_rules();
std::span<const CoverageRule> release_rules();
std::span<const FilterRule> filter_rules();

// The rule families.

Findings of_reports(const coverage::CoverageFacts& facts);
Findings of_files(const coverage::CoverageFacts& facts);
Findings of_empty_change(const coverage::CoverageFacts& facts);
Findings of_components(const coverage::CoverageFacts& facts);
Findings of_weak_exemptions(const coverage::CoverageFacts& facts);
Findings of_settings(const coverage::CoverageFacts& facts);
Findings of_exits(const coverage::CoverageFacts& facts);
Findings of_baseline(const coverage::CoverageFacts& facts);
Findings of_missed_lines(const coverage::CoverageFacts& facts);
Findings of_patch(const coverage::CoverageFacts& facts);
Findings of_floors(const coverage::CoverageFacts& facts);
Findings of_artifacts(const coverage::CoverageFacts& facts);

// Individual rules that other commands use too.

/// Reports `no-components` if nothing ships. Also adds a note for each manifest that may define more components than
/// covscope could find.
Findings of_discovery(const Discovery& discovery);
Findings of_selectors(const std::vector<coverage::UnmatchedSelector>& selectors);
Findings of_unmatched_reports(const std::vector<coverage::UnmatchedArgument>& arguments, Level level = Level::error);
/// The findings that `check` gives for a changed file and its functions.
Findings of_changed_file(const coverage::FileFacts& file, std::size_t report_count);
Findings of_missed_lines_in(const coverage::FileFacts& file);
/// Whether `hit` is at least `percent` percent of `all`.
bool reaches(std::size_t hit, std::size_t all, double percent);

}  // namespace covscope::rules
