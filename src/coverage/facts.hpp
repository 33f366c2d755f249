#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "covscope/model/result.hpp"
#include "model/artifact.hpp"
#include "model/discovery.hpp"
#include "model/evidence.hpp"
#include "model/thresholds.hpp"
#include "sources/outline.hpp"

// The facts that `check`, `release` and `explain` collect before any rule runs. They are plain data: nothing here can
// read a file. The code in src/coverage leaves each `cause` field blank, and the code in src/causes fills it in.
namespace covscope::coverage {

using Owners = std::vector<const Component*>;

/// A "hole" is code that is missing from the coverage reports. This enum lists the ways in which a whole file can be
/// missing.
enum class FileHole {
    none,
    /// The file may hold code. Its component is exempt only because covscope guessed that the component does not ship.
    in_guessed_component,
    /// The file may hold code, and is exempt only because covscope guessed that the file does not ship.
    guessed,
    /// None of the required components that own the file is in a report.
    in_unmeasured_component,
    /// The file holds code and is in no report, although its component is.
    absent,
    /// The change marks the file as generated.
    newly_generated,
    /// The change adds an attribute or comment that excludes all the file's code.
    newly_excluded,
    /// The file is in no report, but may have no code in the measured build.
    uncertain,
    /// A report path matches this file, but it matches other files too, so it is unclear which one was measured. No
    /// other report path maps to this file.
    ambiguous,
    /// The file holds code and has no component.
    unowned,
    /// Like `unowned`, but in an interpreted language that no component or report uses.
    unowned_script,
};

/// A function that is missing from the reports, although its file is in them.
struct FunctionHole {
    enum class Kind {
        absent,
        /// The function is under `#if` or `#[cfg]`.
        conditional,
        /// The compiler emits the function only where it is used.
        on_demand,
        /// The change puts an exclusion attribute or comment on the function.
        newly_marked,
    };
    /// How the change removed the function from the reports: by making it conditional, or by a filter that drops it.
    /// Neither needs an edit to the function itself.
    enum class Loss { none, made_conditional, filtered };

    Kind kind = Kind::absent;
    sources::Function function;
    /// The change adds the function or edits its code. Always false if there is no base.
    bool is_changed = false;
    /// At the base commit, the file had no function with this name.
    bool is_new = false;
    Loss loss = Loss::none;
    /// The filter entries that dropped the function or its file at the base. Set only if the filters may have changed.
    std::optional<Strings> filters_at_base;
    Cause cause;
};

/// A report that was, or may have been, made from another version of a file.
struct Staleness {
    enum class Kind {
        /// The report's content does not fit the file.
        contradicted,
        /// The change under review edits the file, and was authored after the report was made.
        outdated,
        /// The file was written and committed after the report, perhaps with the same text.
        committed_later,
        /// The file was written after the report, and is not committed.
        written_later,
        /// The file was written after the report, and a shallow clone cannot tell when it last changed.
        history_is_cut,
    };

    Kind kind = Kind::outdated;
    std::string report;
    /// Set for `contradicted`: how the report and the file disagree, as a phrase that follows the file's path in a
    /// message.
    std::string proof;
    /// No up-to-date report lists the file.
    bool is_only_evidence = false;
    /// A newer report also lists the file, so this report's hits in the file are ignored.
    bool is_replaced = false;
};

/// A line of a new statement, which counts in patch coverage.
struct ChangedLine {
    LineResult result;
    /// Whether a report lists the statement. If none does, the line counts as missed, unless a waiver or debt entry
    /// allows the code to be unmeasured.
    bool is_listed = true;
    /// For a line that is not listed: the name of the function that holds it, if any.
    std::string function;
    /// Numbers the runs of new code. Lines with the same number are in one diff hunk, with no old statement between
    /// them.
    std::size_t block = 0;
};

/// Why the functions and statements of a source file could not be parsed.
struct OutlineFailure {
    /// A phrase that completes "it is ..." in a message.
    std::string reason;
    int line = 0;
};

/// A file as the base had it.
struct FileAtBase {
    std::string path;
    /// The required component that had the file, or null if there was none.
    const Component* owner = nullptr;
};

struct FileFacts {
    std::string path;
    Status status = Status::not_source;
    std::string reason;
    FileHole hole = FileHole::none;
    /// Every component that has the file as a source, an asset or its manifest.
    Owners owners;
    /// If the file or one of its functions is missing from the reports, the finding names these components.
    Owners blamed;
    /// Whether the file has code to measure. A manifest or a bare interface, for example, has none. Set only if the
    /// file's component is in no report.
    bool needs_measuring = true;
    /// If `hole` is `guessed`: the component whose folders contain the file, or null.
    const Component* holder = nullptr;
    /// Why the file is missing from the reports. If `hole` is `in_unmeasured_component`, there is one cause for each
    /// component in `blamed`. Otherwise there is at most one cause.
    std::vector<Cause> causes;
    std::optional<Staleness> staleness;
    /// Whether each of the file's functions is looked for in the reports. True if the file is in an up-to-date report
    /// and is neither generated nor vendored.
    bool is_judged_by_function = false;
    std::vector<FunctionHole> function_holes;

    // Only `check` sets the remaining fields.

    /// The first line that the change adds or edits, or 0 if the file is unchanged.
    int first_changed_line = 0;
    /// The file at the base commit. Unset if the file is new or there is no base.
    std::optional<FileAtBase> at_base;
    /// If the change moves code into this file from other required files, this lists those files. Set only if a waiver
    /// may cover this file.
    std::vector<FileAtBase> moved_from;
    /// The file is a source of a required component, or of a build that could not be read.
    bool counts_in_patch = false;
    std::vector<ChangedLine> changed_lines;
    /// The number of lines that git reports as changed, although their code was only moved or reformatted.
    std::size_t moved_lines = 0;
    /// The lines and blocks that the change puts under an exclusion comment.
    std::vector<LineRange> newly_excluded;
    /// Set only for a changed file that is in a report, and whose language covscope can parse for functions.
    std::optional<OutlineFailure> outline_failure;
    /// The path of a report that lists the file. Set only if no report says which of the file's lines ran.
    std::string report_without_hits;
    /// The totals of `changed_lines`, without the unmeasured lines that a waiver or debt entry covers.
    PatchCoverage patch;
    std::vector<LineRange> missed;
    /// The change does not edit the file, but turns it into code that must be measured.
    bool is_newly_required = false;

    bool is_changed() const { return first_changed_line > 0; }
    /// Whether a report lists `line`, which must be in `changed_lines`. The answer is the same for all lines of one
    /// range in `missed`.
    bool is_listed(int line) const {
        const auto found =
            std::ranges::lower_bound(changed_lines, line, {}, [](const auto& one) { return one.result.number; });
        return found != changed_lines.end() && found->is_listed;
    }
};

struct ComponentFacts {
    /// Why the component is not required although its code may ship.
    enum class Doubt { none, guessed_role, built_elsewhere };

    const Component* component = nullptr;
    Presence presence = Presence::not_required;
    Measure measure;
    /// The component is in no report, and should get a finding for that.
    bool is_absent = false;
    /// The component is measured and none of its lines has a hit, although other code ran.
    bool never_ran = false;
    Doubt doubt = Doubt::none;
    Cause cause;

    // Only `check` sets the remaining fields.

    /// The change edits a source of the component, and that source is in a report.
    bool is_changed = false;
    /// The same component at the base, or null.
    const Component* at_base = nullptr;
    /// If the change makes a filter drop the component: the location of that filter entry.
    std::optional<Location> newly_dropped_at;
    /// The component's code already existed at the base, but only this change makes its coverage required.
    bool is_newly_required = false;
};

/// A file that had to be measured at the base, and that the change exempts, filters out or removes from the build.
struct Exit {
    enum class Kind { no_longer_built, exempted, made_conditional, filtered };

    Kind kind = Kind::exempted;
    std::string path;
    FileAtBase at_base;
    /// The evidence, as a sentence.
    std::string why;
    /// For `filtered`: the edit to the filter that would admit the file.
    std::string fix;
    /// A reviewer can see in the diff that the file is no longer required: for example, the change sets a role in
    /// covscope.toml, or moves the file to a test folder.
    bool is_in_the_open = false;
};

/// A `[[component]]` table in covscope.toml that exempts more code than it did at the base.
struct NarrowedDeclaration {
    Location where;
    std::string name;
    std::string manifest;
    std::string reason;
    /// What the change does, such as "excludes files from". Messages put it between "this change" and the component's
    /// name.
    std::string what;
};

/// A file or function that is in the baseline but in none of today's reports.
struct LostCode {
    const Component* owner = nullptr;
    std::string path;
    std::optional<sources::Function> function;
    /// The file or function certainly has code in the measured build.
    bool is_certain = true;
    bool is_changed = false;
    /// The loss may be due to commits that the baseline includes and this branch lacks.
    bool may_be_behind = false;
    Cause cause;
};

/// The lines of one file that have a hit in the baseline, and none now.
struct LostLines {
    const Component* owner = nullptr;
    std::string path;
    std::size_t count = 0;
    /// Empty if the baseline was made from another version of the file, in which case only `count` is known.
    std::vector<LineRange> ranges;
};

/// A component's coverage in the baseline and now. A line counts only if both the baseline and today's reports list it,
/// except that `now` also includes the change's new lines.
struct ComponentTrend {
    /// Null for all components together.
    const Component* component = nullptr;
    Measure before;
    Measure now;
    /// The indexes of the component's entries in `BaselineFacts::lost_lines`.
    std::vector<std::size_t> losses;
    std::size_t new_lines_missed = 0;
    /// None of the component's lines has a hit now.
    bool has_stopped = false;
    /// The component's lost coverage may be due to commits that the baseline includes and this branch lacks.
    bool may_be_behind = false;
};

struct BaselineFacts {
    bool holds_any_file = false;
    bool has_hits = false;
    /// The baseline does not say which of its lines ran.
    bool hides_hits = false;
    /// The full hash of the commit that the baseline was made from, as the baseline states it or as inferred. Empty if
    /// unknown.
    std::string commit;
    /// The baseline's commit is not in this git clone.
    bool is_commit_missing = false;
    std::vector<LostCode> lost;
    std::vector<LostLines> lost_lines;
    /// One trend for each component that had hits in the baseline and is measured now.
    std::vector<ComponentTrend> trends;
    ComponentTrend total;
};

/// A `min_coverage` threshold, and the counts that it is compared with.
struct Floor {
    /// Null for all required components together.
    const Component* component = nullptr;
    double percent = 0;
    /// Where the configuration sets a component's floor.
    Location where;
    /// The number of lines that reports list, plus one for each statement that is missing from the reports and has no
    /// waiver.
    std::size_t lines = 0;
    std::size_t lines_hit = 0;
    std::size_t lines_absent = 0;
    /// The file with the most lines that have no hit, and how many it has.
    std::string worst_path;
    std::size_t worst_missed = 0;
};

/// A command-line argument that matches no coverage report.
struct UnmatchedArgument {
    std::string text;
    bool matches_other_files = false;
};

/// A report with no line, or with no path that maps into the repository.
struct UselessReport {
    std::size_t position = 0;
    std::string path;
    bool has_lines = false;
    Cause cause;
};

/// Whether the reports are good enough for a verdict.
struct ReportHealth {
    /// False if an `--affected` run has nothing to test, so that having no reports is fine.
    bool are_needed = true;
    std::vector<UnmatchedArgument> unmatched;
    std::size_t count = 0;
    /// The number of test runs that wrote the reports. Counted only if `expected_runs` is set.
    std::size_t runs = 0;
    std::size_t expected_runs = 0;
    bool have_lines = false;
    bool hold_any_file = false;
    bool ran_anything = false;
    bool have_branches = false;
    /// Some report does not say which of its lines ran.
    bool hide_hits = false;
    std::vector<UselessReport> useless;
    std::vector<UnusedMap> unused_maps;
};

/// An `--only` value that selects no component.
struct UnmatchedSelector {
    std::string text;
    /// The name that was probably meant, or "".
    std::string likely;
};

/// A required file that has code but does not count towards the coverage totals, because it is in no report or is
/// ignored.
struct LeftOutFile {
    const Component* owner = nullptr;
    const std::string* path = nullptr;
};

struct CoverageFacts {
    const Discovery* discovery = nullptr;
    ReportHealth reports;
    std::vector<UnmatchedSelector> unmatched_selectors;
    /// In the order of `discovery`.
    std::vector<ComponentFacts> components;
    /// For `check`, the changed files. For `release`, the files that have unmeasured code or a possibly stale report.
    std::vector<FileFacts> files;
    /// The lines of the job's required components. A file that belongs to several components is counted once.
    Measure total;
    std::vector<LeftOutFile> left_out;
    Thresholds thresholds;

    // Only `check` sets the next group of fields.

    /// Where the change comes from, such as "against main (4f2a91c)". In the summary it follows "checked 3 changed
    /// files". Empty for other commands.
    std::string change_source;
    /// The unchanged files that have unmeasured code. They matter because the change may have removed the waiver or
    /// debt entry for that code.
    std::vector<FileFacts> untouched_files;
    std::vector<Exit> exits;
    std::vector<NarrowedDeclaration> narrowed_declarations;
    /// The thresholds and rules that the change relaxes in the configuration.
    Strings relaxed_settings;
    /// What could not be read at the base.
    std::vector<Error> unreadable_at_base;
    std::vector<UnmatchedArgument> unmatched_baselines;
    std::optional<BaselineFacts> baseline;
    PatchCoverage patch;
    std::size_t moved_lines = 0;

    // Only `release` sets the remaining fields.

    std::vector<Floor> floors;
    Strings unmatched_artifacts;
    std::vector<ArtifactContents> artifacts;
    /// The files in a component's folders that are exempt only because covscope guessed that they do not ship.
    std::vector<FileFacts> guessed_files;
    /// `source_count` is the number of source files in the measured components. `function_count` is the number of
    /// functions in these files, counting only the files that a report lists.
    std::size_t source_count = 0;
    std::size_t function_count = 0;

    bool is_of_change() const { return !change_source.empty(); }
};

/// What the filters do to one file, component or function that must be measured.
struct FilterLoss {
    const Component* component = nullptr;
    /// Empty for the component as a whole.
    std::string path;
    /// True if the filters certainly drop the code, and false if they only may.
    bool is_certain = true;
    /// The location of the filter entry that drops the code. Blank for an entry from the command line.
    Location where;
    Cause cause;
    /// Set only if the lost code is a function, dropped because the compiler adds an excluded attribute to it.
    std::string function;
};

/// The facts that the `filters` command collects before any rule runs.
struct FilterFacts {
    const Discovery* discovery = nullptr;
    Strings unmatched_arguments;
    std::vector<UnmatchedSelector> unmatched_selectors;
    std::vector<FilterLoss> components;
    std::vector<FilterLoss> files;
    std::vector<FilterLoss> functions;
    std::size_t sets_applied = 0;
    /// How many required components the job has, and how many of them have no filter that applies.
    std::size_t required = 0;
    std::size_t unfiltered = 0;
    /// The numbers of filter entries and files that could not be used.
    std::size_t invalid_entries = 0;
    std::size_t not_audited = 0;
    std::size_t damaged_files = 0;
};

}  // namespace covscope::coverage
