#pragma once

#include <span>
#include <string_view>

#include "covscope/model/verdict.hpp"

namespace covscope {

enum class Level { error, warning, note };

enum class Rule {
    // Any command
    bad_usage,
    bad_input,
    no_base,
    write_failed,
    nothing_checked,
    // Components
    no_components,
    evaluation_incomplete,
    // check and release
    component_not_measured,
    file_not_measured,
    function_not_measured,
    unowned_source,
    scope_lost,
    component_absent,
    file_absent,
    file_uncertain,
    function_uncertain,
    file_not_outlined,
    weak_exemption,
    no_reports,
    no_classes,
    empty_report,
    nothing_executed,
    component_never_ran,
    no_changes,
    foreign_report,
    ambiguous_path,
    path_map_unused,
    stale_report,
    old_report,
    report_count,
    patch_coverage,
    lines_missed,
    coverage_lost,
    coverage_dropped,
    lines_lost,
    coverage_too_low,
    unknown_binary,
    unknown_entry,
    // Waivers
    waiver_expired,
    waiver_unused,
    scope_narrowed,
    // filters
    no_filters,
    component_filtered,
    function_filtered,
    invalid_filter,
    file_filtered,
    dead_filter,
    filter_uncertain,
    ignored_setting,
    not_audited,
    // tests
    no_results,
    no_tests,
    tests_vanished,
    suite_missing,
    newly_skipped,
    forbidden_skip,
    too_few_tests,
    test_failed,
    run_aborted,
    skip_without_reason,
    tests_removed,
    parameters_changed,
    // match
    no_names,
    missing_name,
    unexpected_name,
    duplicate_name,
    no_measurement,
    declared_change,
};

struct RuleInfo {
    Rule rule;
    std::string_view id;
    Level level;      ///< The default level of the rule's findings.
    Failure carries;  ///< The verdict that a finding of this rule causes at the error level.
    std::string_view when;
    std::string_view remedy;
};

std::span<const RuleInfo> all_rules();
const RuleInfo& info(Rule rule);
std::string_view name_of(Level level);

}  // namespace covscope
