#include "covscope/model/rules.hpp"

#include <array>
#include <cstddef>

namespace covscope {
namespace {

constexpr RuleInfo red(Rule rule, std::string_view id, Failure carries, std::string_view when,
                       std::string_view remedy) {
    return {rule, id, Level::error, carries, when, remedy};
}
constexpr RuleInfo warning(Rule rule, std::string_view id, std::string_view when, std::string_view remedy) {
    return {rule, id, Level::warning, Failure::fail, when, remedy};
}
constexpr RuleInfo note(Rule rule, std::string_view id, std::string_view when, std::string_view remedy) {
    return {rule, id, Level::note, Failure::fail, when, remedy};
}

constexpr std::array rule_table{
    red(Rule::bad_usage, "bad-usage", Failure::error, "A flag or setting is wrong.",
        "Correct it; `covscope COMMAND --help` lists the flags."),
    red(Rule::bad_input, "bad-input", Failure::error, "A file is truncated, malformed, unreadable or unknown.",
        "Fix the file, or the step that wrote it."),
    red(Rule::no_base, "no-base", Failure::error, "The base of the change cannot be resolved.",
        "Fetch it with the command given, or pass `--base`."),
    red(Rule::write_failed, "write-failed", Failure::error, "An output file cannot be written.",
        "Check its folder, its permissions and the free space."),
    red(Rule::nothing_checked, "nothing-checked", Failure::empty,
        "There was nothing to judge, all required code is waived or recorded as debt, or the reports lack data for a "
        "threshold.",
        "Check the arguments, narrow the waivers, or collect the missing data."),

    red(Rule::no_components, "no-components", Failure::empty,
        "No shipped component was found, `--only` selects none, or an artifact holds nothing from this repository.",
        "Configure the CMake or Meson build, fix `--only`, or declare a `[[component]]`."),
    note(Rule::evaluation_incomplete, "evaluation-incomplete",
         "Part of a manifest cannot be evaluated without a build.",
         "If `covscope components` shows the component wrongly, declare a `[[component]]`."),

    red(Rule::component_not_measured, "component-not-measured", Failure::fail,
        "A changed source or manifest belongs to a required component that is in no report. For a shared file, one "
        "measured component is enough.",
        "Admit the component in the coverage filter and load it in a test, or waive it."),
    red(Rule::file_not_measured, "file-not-measured", Failure::fail,
        "A changed file holds code and is in no report, though its component is. Or the change excludes the file.",
        "Remove the filter or attribute that drops it, or waive its path."),
    red(Rule::function_not_measured, "function-not-measured", Failure::fail,
        "A file is in the reports, but one of its functions is not. `check` judges only changed functions.",
        "Remove the filter entry that drops it, run coverage on this revision, or waive the function."),
    red(Rule::unowned_source, "unowned-source", Failure::fail,
        "A changed file holds code, has no component and is in no report. It is a warning if the language is "
        "interpreted and no component or report uses it.",
        "Add it to a manifest, or declare a `[[component]]` with its role."),
    red(Rule::scope_lost, "scope-lost", Failure::fail,
        "The change exempts required code, as by marking it generated. Or it puts required code under a filter or a "
        "condition such as `#if`, and the code is now in no report.",
        "Undo that, delete the code, waive it, or state its role in `covscope.toml`."),
    warning(
        Rule::component_absent, "component-absent",
        "A required component is in no report. It is an error in `release`, and in `check` when this change causes it.",
        "Admit the component in the coverage filter and load it in a test, or waive it."),
    red(Rule::file_absent, "file-absent", Failure::fail,
        "A file of a measured component holds code and is in no report. `check` reports only unedited files that the "
        "change leaves unmeasured.",
        "Remove the filter that drops it, or load it in a test."),
    warning(Rule::file_uncertain, "file-uncertain",
            "A file is in no report, and may have no code in the build that was measured.",
            "Add a report from the build that compiles it, or waive its path."),
    warning(Rule::function_uncertain, "function-uncertain",
            "A function is in no report, but may not have been compiled: it is under `#if` or `#[cfg]`, or is compiled "
            "only when used.",
            "Add a report from a build that compiles it, or waive the function."),
    warning(Rule::file_not_outlined, "file-not-outlined",
            "covscope cannot parse a changed file's functions, so it judges only the lines in the reports.",
            "Fix the line that the finding names, or waive the path."),
    warning(Rule::weak_exemption, "weak-exemption",
            "covscope only guessed that code is exempt, for example from its name. `release` also warns if a component "
            "builds only on other platforms.",
            "State its role in `covscope.toml`."),
    red(Rule::no_reports, "no-reports", Failure::empty,
        "No report was found, or an argument matches none. Or the baseline lacks hits or this repository's files.",
        "Run the tests with coverage first, and check the path."),
    red(Rule::no_classes, "no-classes", Failure::empty, "No report lists any line.",
        "Check that tests ran, and that the filters admit something."),
    warning(Rule::empty_report, "empty-report", "One report lists no lines, though others do.",
            "Check the test run that wrote it."),
    red(Rule::nothing_executed, "nothing-executed", Failure::empty,
        "No line of a required source has a hit in any report.",
        "Check that tests ran against the instrumented build."),
    warning(Rule::component_never_ran, "component-never-ran",
            "A required component is measured, and has no hit. It is an error if its code changed and it has tests.",
            "Check that its tests ran, or add one."),
    red(Rule::no_changes, "no-changes", Failure::empty, "The change has no files.",
        "Pass the right `--base`, or run `release` where there is no change to judge."),
    red(Rule::foreign_report, "foreign-report", Failure::mismatch,
        "No path in the reports maps to this repository. It is a warning if only some reports have this problem.",
        "Pass this repository's reports, or use `--path-map`."),
    red(Rule::ambiguous_path, "ambiguous-path", Failure::mismatch,
        "A path in a report could mean a changed file or another file.",
        "Keep the report in its package's folder, or use `--path-map`."),
    warning(Rule::path_map_unused, "path-map-unused",
            "A `--path-map` or `path_map` entry maps no report path to a file.",
            "Copy `FROM` from the report, and make `TO` relative to the repository root. Or delete the entry."),
    red(Rule::stale_report, "stale-report", Failure::mismatch,
        "Every report that lists a file is out of date: it contradicts the source, or predates the change.",
        "Delete old reports, and run coverage on this revision."),
    warning(Rule::old_report, "old-report",
            "A report may be out of date: a file was edited, committed or rebased after the report was written. If a "
            "newer report lists the file, only the newer hits count.",
            "Run coverage again."),
    red(Rule::report_count, "report-count", Failure::mismatch,
        "There are fewer reports than `--expect-reports`. Each run counts once, even in several formats. A merge of "
        "the other reports does not count.",
        "Find the shard that wrote no report."),
    red(Rule::patch_coverage, "patch-coverage", Failure::fail,
        "Coverage of the new statements is below `--fail-under` or `--fail-under-branches`.", "Test the lines listed."),
    note(Rule::lines_missed, "lines-missed", "Lines of new statements have no hit.", "Add a test that runs them."),
    red(Rule::coverage_lost, "coverage-lost", Failure::fail,
        "A file or function in the `--baseline` is in no report now, or a component has lost all its hits.",
        "Undo what narrowed the filters or stopped the tests, or waive it."),
    red(Rule::coverage_dropped, "coverage-dropped", Failure::fail,
        "A component's line coverage is more than `--max-drop` below the baseline. It is a warning if being behind the "
        "baseline's commit could explain the drop.",
        "Test the new code, or restore the lost tests."),
    note(Rule::lines_lost, "lines-lost", "Lines have a hit in the baseline, and none now.",
         "Restore the tests that ran them."),
    red(Rule::coverage_too_low, "coverage-too-low", Failure::fail,
        "Line coverage is below `--min-coverage` or a component's `min_coverage`. Unmeasured code counts as missed, "
        "unless a waiver covers it.",
        "Measure the missing code, and add tests."),
    warning(Rule::unknown_binary, "unknown-binary",
            "An artifact holds a binary that is neither from this repository nor a known dependency.",
            "Find where it comes from, and declare its component if it is yours."),
    warning(Rule::unknown_entry, "unknown-entry",
            "A name in `--affected-list` matches no component. Or a source in `--files-from` is missing, and the clone "
            "is too shallow to confirm its deletion.",
            "Correct the list."),

    warning(Rule::waiver_expired, "waiver-expired", "A waiver or the debt file is past its date, and excuses nothing.",
            "Fix the waived code and delete the entry, or extend the date."),
    warning(Rule::waiver_unused, "waiver-unused", "A waiver no longer excuses anything.", "Delete it."),
    warning(Rule::scope_narrowed, "scope-narrowed",
            "The change openly exempts code from coverage. For example, it relaxes `covscope.toml`, adds debt or an "
            "exclusion comment, moves code under a waiver, or stops building or shipping code.",
            "Have a reviewer agree to it."),

    red(Rule::no_filters, "no-filters", Failure::empty, "No coverage filter was found that can be audited.",
        "Name the settings file, or pass the filter by flag."),
    red(Rule::component_filtered, "component-filtered", Failure::fail,
        "The coverage filters drop a required component.", "Add the suggested pattern, or waive the component."),
    red(Rule::function_filtered, "function-filtered", Failure::fail,
        "A filter drops hand-written functions, because the compiler gives them an excluded attribute.",
        "Take that attribute out of the list, or waive the functions."),
    red(Rule::invalid_filter, "invalid-filter", Failure::fail,
        "The coverage tool would reject or silently discard a filter entry.", "Rewrite it in that tool's syntax."),
    warning(Rule::file_filtered, "file-filtered", "The filters drop a source that holds code.",
            "Narrow the pattern, or waive the path."),
    warning(Rule::dead_filter, "dead-filter", "A pattern matches nothing.", "Correct it or delete it."),
    warning(Rule::filter_uncertain, "filter-uncertain", "A pattern's effect depends on the platform or tool version.",
            "Rewrite it to behave the same everywhere."),
    warning(Rule::ignored_setting, "ignored-setting", "The coverage tool does not document this setting.",
            "Use the documented name, or delete it."),
    note(Rule::not_audited, "not-audited",
         "A filter is computed at run time, or covscope cannot read its tool's syntax.",
         "Pass its value by flag, or run `release` after coverage."),

    red(Rule::no_results, "no-results", Failure::empty, "A result or baseline argument matches no file.",
        "Check that the test step ran, and where it writes."),
    red(Rule::no_tests, "no-tests", Failure::empty, "The results or the baseline hold no executed test.",
        "Check the runner's folders and filters."),
    red(Rule::tests_vanished, "tests-vanished", Failure::mismatch,
        "A baseline test is missing, and the change did not remove it.",
        "Restore the runner's settings, or waive the test."),
    red(Rule::suite_missing, "suite-missing", Failure::mismatch,
        "A test project has no results, or its results list no tests.",
        "Run it, and give all shards' results in one call."),
    red(Rule::newly_skipped, "newly-skipped", Failure::fail,
        "A test ran in the baseline and is skipped now. It is a warning if the change adds the skip.",
        "Provide the test's missing resource, or waive the test."),
    red(Rule::forbidden_skip, "forbidden-skip", Failure::fail,
        "A skipped test's name or reason matches `--forbid-skip`.", "Provide the resource that the test needs."),
    red(Rule::too_few_tests, "too-few-tests", Failure::fail, "Fewer tests ran than `--min`.",
        "Check the runner's folders and filters."),
    red(Rule::test_failed, "test-failed", Failure::fail, "A test failed.", "Fix the test or the code."),
    red(Rule::run_aborted, "run-aborted", Failure::fail, "A run crashed, timed out or could not load its tests.",
        "Read the runner's log."),
    warning(Rule::skip_without_reason, "skip-without-reason", "A skipped test gives no reason.",
            "Give the skip a reason."),
    note(Rule::tests_removed, "tests-removed",
         "A baseline test is missing for a known reason: for example, the change deletes it.",
         "Nothing, if that was meant."),
    note(Rule::parameters_changed, "parameters-changed", "A parameterized test's cases differ from the baseline's.",
         "Nothing, if that was meant."),

    red(Rule::no_names, "no-names", Failure::empty, "`--expected` or `--actual` has no names.",
        "Check the run's log and filter."),
    red(Rule::missing_name, "missing-name", Failure::mismatch, "A name is in `--expected` but not in `--actual`.",
        "Restore it, or declare it with `--rename` or `--allow-removed`."),
    red(Rule::unexpected_name, "unexpected-name", Failure::mismatch, "A name is in `--actual` but not in `--expected`.",
        "Pass `--allow-added` or `--rename`."),
    red(Rule::duplicate_name, "duplicate-name", Failure::mismatch,
        "`--expected` or `--actual` lists a name twice. Repeating a benchmark, or running it on another runtime, is "
        "allowed.",
        "Make the names unique, or remove an old result file."),
    red(Rule::no_measurement, "no-measurement", Failure::fail,
        "A name is listed, but its benchmark or scan failed or gave no value.", "Read the run's log."),
    note(Rule::declared_change, "declared-change",
         "`--rename`, `--allow-added` or `--allow-removed` accepts a difference.",
         "Drop the flag once `--expected` reflects the change."),
};

constexpr bool follows_the_enum() {
    for (std::size_t i = 0; i < rule_table.size(); ++i) {
        if (rule_table[i].rule != static_cast<Rule>(i)) {
            return false;
        }
    }
    return rule_table.back().rule == Rule::declared_change;
}
static_assert(follows_the_enum());

}  // namespace

std::span<const RuleInfo> all_rules() {
    return rule_table;
}

const RuleInfo& info(Rule rule) {
    return rule_table[static_cast<std::size_t>(rule)];
}

std::string_view name_of(Level level) {
    return std::array{"error", "warning", "note"}[static_cast<std::size_t>(level)];
}

}  // namespace covscope
