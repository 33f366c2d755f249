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

// What `check`, `release` and `explain` know before any rule runs. It is plain data: nothing here can read a file.
// Each `cause` is left blank by `coverage`, and filled in by `causes`.
namespace covscope::coverage {

using Owners = std::vector<const Component*>;

/// A hole is code that no report accounts for. These are the kinds of hole that a whole file can be.
enum class FileHole {
    none,
    /// The file may hold code, and only a guess exempts its component.
    in_guessed_component,
    /// The file may hold code, and only a guess exempts the file itself.
    guessed,
    /// None of the file's required owners is in a report.
    in_unmeasured_component,
    /// The file holds code and is in no report, although its component is.
    absent,
    /// The change marks the file as generated.
    newly_generated,
    /// The change adds an attribute or comment that excludes all the file's code.
    newly_excluded,
    /// The file is in no report, but may have no code in the measured build.
    uncertain,
    /// The only report path that fits the file fits other files too.
    ambiguous,
    /// The file holds code and has no component.
    unowned,
    /// Like `unowned`, but in an interpreted language that no component or report uses.
    unowned_script,
};

/// A function that no report lists, in a file that one does.
struct FunctionHole {
    enum class Kind {
        absent,
        /// It is under `#if` or `#[cfg]`.
        conditional,
        /// A compiler emits it only where it is used.
        on_demand,
        /// The change puts an exclusion mark on it.
        newly_marked,
    };
    /// How the change takes a function out of the reports, which it can do without editing the function.
    enum class Loss { none, made_conditional, filtered };

    Kind kind = Kind::absent;
    sources::Function function;
    /// The change adds the function or edits its code. Always false if there is no base.
    bool is_changed = false;
    /// The base has no function of its name.
    bool is_new = false;
    Loss loss = Loss::none;
    /// The filter entries that dropped the function or its file at the base. Set only if the filters may have changed.
    std::optional<Strings> filters_at_base;
    Cause cause;
};

/// A report that is, or may be, of another version of a file.
struct Staleness {
    enum class Kind {
        /// The report's content does not fit the file.
        contradicted,
        /// The judged change to the file was authored after the report was made.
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
    /// For `contradicted`: the evidence. In a message it follows the file's path.
    std::string proof;
    /// No other report holds the file.
    bool is_only_evidence = false;
    /// A newer report holds the file, so this report's hits are ignored for it.
    bool is_replaced = false;
};

/// A line of a new statement, which counts in patch coverage.
struct ChangedLine {
    LineResult result;
    /// Whether a report lists the statement. If none does, the line counts as missed unless its absence is excused.
    bool is_listed = true;
    /// For a line that is not listed: the name of the function that holds it, if any.
    std::string function;
    /// Lines that share this number have no old statement between them.
    std::size_t block = 0;
};

/// Why the functions and statements of a source could not be read. In a message, `reason` follows "it is".
struct OutlineFailure {
    /// Reads on after "it is".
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
    /// Every component that has it as a source, an asset or its manifest.
    Owners owners;
    /// The components that the hole, or the holes among its functions, belong to.
    Owners blamed;
    /// For a file of a component that is in no report: whether the file holds code. A manifest or an interface does
    /// not.
    bool needs_measuring = true;
    /// For `guessed`: the component in whose folders it lies, or null.
    const Component* holder = nullptr;
    /// Why there is a hole. `in_unmeasured_component` has one cause for each of `blamed`, and other holes at most one.
    std::vector<Cause> causes;
    std::optional<Staleness> staleness;
    /// The file is in an up-to-date report and is neither generated nor vendored, so each of its functions is judged.
    bool is_judged_by_function = false;
    std::vector<FunctionHole> function_holes;

    // Only `check` sets the remaining fields.

    /// The first line that the change adds or edits, and 0 for a file that it leaves alone.
    int first_changed_line = 0;
    /// Nothing for a new file, and where there is no base.
    std::optional<FileAtBase> at_base;
    /// The other required files from which the change moves code into this one. Set only if a waiver may cover this
    /// file.
    std::vector<FileAtBase> moved_from;
    /// The file is a source of a required component, or of a build that could not be read.
    bool counts_in_patch = false;
    std::vector<ChangedLine> changed_lines;
    /// How many of the lines that git calls changed were only moved or reformatted.
    std::size_t moved_lines = 0;
    /// The lines and blocks that the change puts under an exclusion comment.
    std::vector<LineRange> newly_excluded;
    /// Set only for a changed file that reports hold, in a language that covscope outlines.
    std::optional<OutlineFailure> outline_failure;
    /// If no report says which of the file's lines ran: the path of a report that holds the file.
    std::string report_without_hits;
    /// The totals of `changed_lines`, without the excused lines.
    PatchCoverage patch;
    std::vector<LineRange> missed;
    /// The change does not edit the file, but turns it into code that must be measured.
    bool is_newly_required = false;

    bool is_changed() const { return first_changed_line > 0; }
    /// Whether a report lists this one of `changed_lines`. All lines of a range of `missed` give the same answer.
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

    /// One of its changed sources is in a report.
    bool is_changed = false;
    /// The same component at the base, or null.
    const Component* at_base = nullptr;
    /// The location of the filter entry that drops the component since this change.
    std::optional<Location> newly_dropped_at;
    /// The change turns code that the base already had into code that must be measured.
    bool is_newly_required = false;
};

/// How a file that had to be measured at the base has left the gate.
struct Exit {
    enum class Kind { no_longer_built, exempted, made_conditional, filtered };

    Kind kind = Kind::exempted;
    std::string path;
    FileAtBase at_base;
    /// The evidence, as a sentence.
    std::string why;
    /// For `filtered`: the edit to the filter that would admit the file.
    std::string fix;
    /// The exit is evident to a reviewer, as a role in covscope.toml or a move to a test folder is.
    bool is_in_the_open = false;
};

/// A `[[component]]` table that takes more out of the gate than it did at the base.
struct NarrowedDeclaration {
    Location where;
    std::string name;
    std::string manifest;
    std::string reason;
    /// What the change does. In a message it stands between "this change" and the name, as "excludes files from" does.
    std::string what;
};

/// A file or function that the baseline holds and no report does.
struct LostCode {
    const Component* owner = nullptr;
    std::string path;
    std::optional<sources::Function> function;
    /// It surely has code in the measured build.
    bool is_certain = true;
    bool is_changed = false;
    /// Commits of the baseline that this branch lacks could explain it.
    bool may_be_behind = false;
    Cause cause;
};

/// The lines of one file that have a hit in the baseline, and none now.
struct LostLines {
    const Component* owner = nullptr;
    std::string path;
    std::size_t count = 0;
    /// Empty if the baseline is of another version of the file, in which case only `count` is known.
    std::vector<LineRange> ranges;
};

/// A component's coverage, on the lines that both the baseline and today's reports hold. `now` also includes the
/// change's new lines.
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
    /// Commits of the baseline that this branch lacks could explain what it lost.
    bool may_be_behind = false;
};

struct BaselineFacts {
    bool holds_any_file = false;
    bool has_hits = false;
    /// The baseline does not say which of its lines ran.
    bool hides_hits = false;
    /// The full hash of the commit that the baseline names or is most likely from, or "".
    std::string commit;
    /// That commit is not in the clone.
    bool is_commit_missing = false;
    std::vector<LostCode> lost;
    std::vector<LostLines> lost_lines;
    /// For each component that had hits and is measured now.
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
    /// The lines that reports list, and one for each statement of absent code that no waiver covers.
    std::size_t lines = 0;
    std::size_t lines_hit = 0;
    std::size_t lines_absent = 0;
    /// The file with the most lines that have no hit, and how many it has.
    std::string worst_path;
    std::size_t worst_missed = 0;
};

/// An argument that names no coverage report.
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

/// A required file with code whose lines are in no total.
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
    /// For `check`, the changed files. For `release`, the files that have a hole or a doubtful report.
    std::vector<FileFacts> files;
    /// The lines of the job's required components, with a file that several share counted once.
    Measure total;
    std::vector<LeftOutFile> left_out;
    Thresholds thresholds;

    // Only `check` sets the next group of fields.

    /// Where the change comes from, such as "against main (4f2a91c)". In the summary it follows "checked 3 changed
    /// files". Empty for other commands.
    std::string change_source;
    /// The unchanged files that have holes. The change may have removed the waiver or debt that excused them.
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
    /// The files that lie in a component's folders and that only a guess exempts.
    std::vector<FileFacts> guessed_files;
    /// The number of sources in the measured components, and of functions in those sources that reports hold.
    std::size_t source_count = 0;
    std::size_t function_count = 0;

    bool is_of_change() const { return !change_source.empty(); }
};

/// What the filters do to one file, component or function that must be measured.
struct FilterLoss {
    const Component* component = nullptr;
    /// Empty for the component as a whole.
    std::string path;
    /// If false, the filters may drop it, but that is not certain.
    bool is_certain = true;
    /// The location of the entry that decided. Blank for an entry from the command line.
    Location where;
    Cause cause;
    /// The function's name, if the loss is of a function that is dropped by an attribute which the compiler adds.
    std::string function;
};

/// What `filters` knows before any rule runs.
struct FilterFacts {
    const Discovery* discovery = nullptr;
    Strings unmatched_arguments;
    std::vector<UnmatchedSelector> unmatched_selectors;
    std::vector<FilterLoss> components;
    std::vector<FilterLoss> files;
    std::vector<FilterLoss> functions;
    std::size_t sets_applied = 0;
    /// The number of the job's required components, and of those that no filter applies to.
    std::size_t required = 0;
    std::size_t unfiltered = 0;
    /// The numbers of filter entries and files that could not be used.
    std::size_t invalid_entries = 0;
    std::size_t not_audited = 0;
    std::size_t damaged_files = 0;
};

}  // namespace covscope::coverage
