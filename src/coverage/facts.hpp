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

/// What the reports leave open about a whole file.
enum class FileHole {
    none,
    /// It may hold code, and only a guess exempts its component.
    in_guessed_component,
    /// It may hold code, and only a guess exempts the file itself.
    guessed,
    /// No report holds any of its required owners.
    in_unmeasured_component,
    /// It holds code, and reports hold its component but not the file.
    absent,
    /// The change marks it as generated.
    newly_generated,
    /// The change adds an attribute or comment that excludes all its code.
    newly_excluded,
    /// It may have no code in the measured build.
    uncertain,
    /// The only path that a report has for it fits other files too.
    ambiguous,
    /// It holds code and has no component.
    unowned,
    /// The same, in an interpreted language that no component or report uses.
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
    /// How the change takes a function out of the measured build, with no edit of its code needed.
    enum class Loss { none, made_conditional, filtered };

    Kind kind = Kind::absent;
    sources::Function function;
    /// The change adds the function or edits its code. That is unknown with no base.
    bool is_changed = false;
    /// The base has no function of its name.
    bool is_new = false;
    Loss loss = Loss::none;
    /// Where the base's filters may differ: the entries that dropped it or its file there.
    std::optional<Strings> filters_at_base;
    Cause cause;
};

/// A report that is, or may be, of another version of a file.
struct Staleness {
    enum class Kind {
        /// Its content shows so.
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
    /// For `contradicted`. It reads on after the file's path.
    std::string proof;
    /// No other report holds the file.
    bool is_only_evidence = false;
    /// A newer report holds the file, so this one lends it no hits.
    bool is_replaced = false;
};

/// A line of a new statement, which counts in patch coverage.
struct ChangedLine {
    LineResult result;
    /// If no report lists its statement, it counts as missed unless its absence is excused.
    bool is_listed = true;
    /// Of a line that is not listed: the function that holds it, if one does.
    std::string function;
    /// Lines that share this number have no old statement between them.
    std::size_t block = 0;
};

/// Why the functions and statements of a source could not be read.
struct OutlineFailure {
    /// Reads on after "it is".
    std::string reason;
    int line = 0;
};

/// A file as the base had it.
struct FileAtBase {
    std::string path;
    /// Null if it did not have to be measured.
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
    /// In a component that no report holds: whether the file has code of its own, as a manifest or interface has not.
    bool needs_measuring = true;
    /// For `guessed`: the component in whose folders it lies, or null.
    const Component* holder = nullptr;
    /// For `in_unmeasured_component` there is one for each of `blamed`. Other holes have one or none.
    std::vector<Cause> causes;
    std::optional<Staleness> staleness;
    /// Current reports hold it, and it is ours to test.
    bool is_judged_by_function = false;
    std::vector<FunctionHole> function_holes;

    // These are for `check` alone.

    /// The first line that the change adds or edits, and 0 for a file that it leaves alone.
    int first_changed_line = 0;
    /// Nothing for a new file, and where there is no base.
    std::optional<FileAtBase> at_base;
    /// Of a file that a waiver may cover: the other required files from which the change moves code into it.
    std::vector<FileAtBase> moved_from;
    /// It is a source of a required component, or of a build that could not be read.
    bool counts_in_patch = false;
    std::vector<ChangedLine> changed_lines;
    /// How many of the lines that git calls changed were only moved or reformatted.
    std::size_t moved_lines = 0;
    /// The lines and blocks that the change puts under an exclusion comment.
    std::vector<LineRange> newly_excluded;
    /// Of a changed file that reports hold, in a language that is outlined.
    std::optional<OutlineFailure> outline_failure;
    /// The report of it, if no report says which of its lines ran.
    std::string report_without_hits;
    /// What `changed_lines` add up to, less those that are excused.
    PatchCoverage patch;
    std::vector<LineRange> missed;
    /// The change leaves its text alone, and makes it code that must be measured.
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
    /// Why nothing requires code that may well ship.
    enum class Doubt { none, guessed_role, built_elsewhere };

    const Component* component = nullptr;
    Presence presence = Presence::not_required;
    Measure measure;
    /// It is in no report, and a rule should say so.
    bool is_absent = false;
    /// It is measured, and no line has a hit though other code ran.
    bool never_ran = false;
    Doubt doubt = Doubt::none;
    Cause cause;

    // These are for `check` alone.

    /// One of its changed sources is in a report.
    bool is_changed = false;
    /// The same component at the base, or null.
    const Component* at_base = nullptr;
    /// The filter entry by which this change drops it.
    std::optional<Location> newly_dropped_at;
    /// The change makes code of the base one that must be measured.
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
    /// For `filtered`: the edit that would admit it.
    std::string fix;
    /// A reviewer sees it for what it is.
    bool is_in_the_open = false;
};

/// A `[[component]]` table that takes more out of the gate than it did at the base.
struct NarrowedDeclaration {
    Location where;
    std::string name;
    std::string manifest;
    std::string reason;
    /// Reads on after "this change", and before the name: "excludes files from".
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
    /// Empty if the baseline is of another text of the file, so that only the number is known.
    std::vector<LineRange> ranges;
};

/// A component's lines that the baseline and today's reports both hold. `now` has the change's new lines too.
struct ComponentTrend {
    /// Null for all components together.
    const Component* component = nullptr;
    Measure before;
    Measure now;
    /// Those of `BaselineFacts::lost_lines` that are its own, by position.
    std::vector<std::size_t> losses;
    std::size_t new_lines_missed = 0;
    /// No line of it has a hit now.
    bool has_stopped = false;
    /// Commits of the baseline that this branch lacks could explain what it lost.
    bool may_be_behind = false;
};

struct BaselineFacts {
    bool holds_any_file = false;
    bool has_hits = false;
    /// It does not say which of its lines ran.
    bool hides_hits = false;
    /// In full, the commit that it names or is most likely of, or "".
    std::string commit;
    /// That commit is not in the clone.
    bool is_commit_missing = false;
    std::vector<LostCode> lost;
    std::vector<LostLines> lost_lines;
    /// For each component that had hits and is measured now.
    std::vector<ComponentTrend> trends;
    ComponentTrend total;
};

/// What a `min_coverage` is held against.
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

/// Whether the reports are enough to judge by.
struct ReportHealth {
    /// A run of what a change affects may rightly test nothing.
    bool are_needed = true;
    std::vector<UnmatchedArgument> unmatched;
    std::size_t count = 0;
    /// The test runs that wrote them, which are counted only if some number is expected.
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
    /// What it may be a misspelling of, or "".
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
    /// For `check`, the changed files. For `release`, those of which there is something to say.
    std::vector<FileFacts> files;
    /// The lines of the job's required components, with a file that several share counted once.
    Measure total;
    std::vector<LeftOutFile> left_out;
    Thresholds thresholds;

    // These are for `check` alone.

    /// Reads on after "checked 3 changed files": "against main (4f2a91c)". It is empty for the other commands.
    std::string change_source;
    /// The holes in files that the change leaves alone. It may have taken away what excused them.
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

    // These are for `release` alone.

    std::vector<Floor> floors;
    Strings unmatched_artifacts;
    std::vector<ArtifactContents> artifacts;
    /// The files that lie in a component's folders and that only a guess exempts.
    std::vector<FileFacts> guessed_files;
    /// The sources of the measured components, and the functions in those that reports hold.
    std::size_t source_count = 0;
    std::size_t function_count = 0;

    bool is_of_change() const { return !change_source.empty(); }
};

/// What the filters do to one file, component or function that must be measured.
struct FilterLoss {
    const Component* component = nullptr;
    /// Empty for the component as a whole.
    std::string path;
    /// If not, the filters only may drop it.
    bool is_certain = true;
    /// The entry that decided. It is blank for one from the command line.
    Location where;
    Cause cause;
    /// For a function, which is dropped by an attribute that the compiler adds.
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
    /// The job's required components, and those of them that no filter applies to.
    std::size_t required = 0;
    std::size_t unfiltered = 0;
    /// What the readers could not take in.
    std::size_t invalid_entries = 0;
    std::size_t not_audited = 0;
    std::size_t damaged_files = 0;
};

}  // namespace covscope::coverage
