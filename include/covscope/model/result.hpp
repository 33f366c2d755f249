#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "covscope/base/strings.hpp"
#include "covscope/model/change.hpp"
#include "covscope/model/finding.hpp"
#include "covscope/model/role.hpp"
#include "covscope/model/verdict.hpp"

namespace covscope {

/// Pairs of a JSON key and a count, in display order.
using Counts = std::vector<std::pair<std::string, std::size_t>>;

enum class Status {
    not_measured,
    waived,
    measured,
    no_code,
    uncertain,
    not_shipped,
    deleted,
    submodule,
    not_source,
    out_of_scope
};

inline constexpr std::array all_statuses{Status::not_measured, Status::waived,      Status::measured, Status::no_code,
                                         Status::uncertain,    Status::not_shipped, Status::deleted,  Status::submodule,
                                         Status::not_source,   Status::out_of_scope};

struct PatchCoverage {
    std::size_t lines = 0;
    std::size_t lines_hit = 0;
    std::size_t branches = 0;
    std::size_t branches_hit = 0;
};

struct FileRow {
    std::string path;
    Status status = Status::not_source;
    std::string reason;
    Strings components;
    PatchCoverage patch;
    /// Changed executable lines that have no hit.
    std::vector<LineRange> missed;
    /// The lines of `missed` that no report lists, so it is unknown whether they ran.
    std::vector<LineRange> unmeasured{};
};

struct DiffLine {
    /// All kinds except `context` and `removed` describe added lines. `not_counted` is an added line that has no new
    /// statement, such as a comment.
    enum class Kind { context, removed, not_counted, ran, partly_ran, missed, unmeasured };

    Kind kind = Kind::context;
    /// The line number in the current file, or 0 for a removed line.
    int number = 0;
    std::string text;
};

/// A function that a change adds or edits. The counts say how many of its added lines ran, were missed or are
/// unmeasured.
struct ChangedFunction {
    std::string name;
    LineRange lines;
    std::size_t ran = 0;
    std::size_t missed = 0;
    std::size_t unmeasured = 0;
};

struct FileDiff {
    /// An index into `Result::files`.
    std::size_t file = 0;
    /// Empty unless the change renames the file.
    std::string old_path;
    std::vector<ChangedFunction> functions;
    /// The changed lines, with a few around them.
    std::vector<DiffLine> lines;
    /// The diff was too long, so `lines` holds only its start.
    bool is_cut = false;
};

/// The coverage of one whole file that must be measured.
struct FileCoverage {
    std::string path;
    std::string component;
    Status status = Status::measured;
    /// Both counts are 0 for a file that the coverage totals leave out.
    std::size_t lines = 0;
    std::size_t lines_hit = 0;
};

/// Whether a component appears in the coverage reports. `unknown` is for commands that read no report.
enum class Presence { unknown, measured, unmeasured, waived, not_required, out_of_scope };

/// How much of one component appears in the coverage reports.
struct Measure {
    std::size_t files = 0;
    std::size_t classes = 0;
    std::size_t lines = 0;
    std::size_t lines_hit = 0;

    /// `lines` must be above 0.
    double percent_hit() const { return 100.0 * static_cast<double>(lines_hit) / static_cast<double>(lines); }
};

/// A component's lines in the baseline and now, counting only the lines that `--max-drop` compares.
struct CoverageTrend {
    Measure before;
    Measure now;
};

struct ComponentRow {
    std::string name;
    std::string manifest;
    BuildSystem system = BuildSystem::declared;
    Role role = Role::shipped;
    Basis basis = Basis::none;
    std::string reason;
    bool required = false;
    bool complete = true;
    Presence presence = Presence::unknown;
    std::size_t files = 0;
    Measure measured;
    /// Set by `filters`: what the filters do to the component, such as `admitted` or `dropped`.
    std::string ruling;
    /// The component's source files, filled only on request.
    std::optional<Strings> sources;
    /// How many of the component's files hold code but are not counted in `measured`.
    std::size_t files_left_out = 0;
    std::optional<CoverageTrend> trend{};
};

struct InputRow {
    std::string path;
    std::string format;
    Counts counts;
    /// For a coverage report: how its paths were mapped to repository paths, each as `FROM -> TO`.
    Strings roots;
};

/// A table that is specific to one command. Every human-readable format prints it.
struct Table {
    using Cell = std::variant<std::string, std::size_t>;

    /// The JSON output lists the rows as objects under this key. If the key is empty, JSON omits the table.
    std::string key;
    std::string title;
    /// The columns' JSON keys. Human-readable formats show them with spaces for underscores.
    Strings columns;
    std::vector<std::vector<Cell>> rows;
};

struct LineResult {
    int number = 0;
    bool hit = false;
    std::size_t branches = 0;
    std::size_t branches_hit = 0;
};

/// All the reports of a run merged into one, keyed by repository path.
struct MergedReport {
    std::map<std::string, std::vector<LineResult>> files;
    /// True if the report lacks the components that `--only` or `--affected` left out.
    bool is_partial = false;
    /// The full id of the commit that was measured. Empty if the measured files have uncommitted edits.
    std::string commit;
};

/// The data for linking to source files on a hosting service, such as GitHub, at the commit that was judged.
struct WebView {
    enum class Host { github, gitlab, azure, bitbucket };

    Host host = Host::github;
    /// The repository's page, with no slash at its end.
    std::string url;
    std::string commit;
    /// The files that are missing from `commit`, or whose content differs from it. Sorted.
    Strings differing_files;
};

/// All that a command found. Writers turn it into text.
struct Result {
    std::string command;
    /// For `ci`: the commands that it ran, with `check` or `release` first.
    Strings commands{};
    /// The repository's absolute path, or empty if the command used no repository.
    std::string root;
    Verdict verdict{Failure::error};
    /// How many items the command judged. No pass is possible while it is zero.
    std::size_t checked = 0;
    /// The summary lines, printed after the verdict (such as PASS). The first says how many things were checked.
    Strings summary;
    Counts counts;
    Findings findings;
    std::optional<Base> base;
    std::optional<PatchCoverage> patch;
    std::vector<ComponentRow> components;
    std::vector<FileRow> files;
    std::vector<InputRow> inputs;
    std::vector<Table> tables;
    /// Filled by `check` and `release`, on request.
    MergedReport merged;
    /// Text for users to copy, such as a CI step. It omits any name that contains a special shell or YAML character.
    std::string snippet;
    /// The diffs of the changed sources, filled by `check` on request. Files with problems come first. The list ends at
    /// the size limit of the HTML page.
    std::vector<FileDiff> diffs{};
    /// Filled by `release`, on request.
    std::vector<FileCoverage> file_coverage{};
    /// Set by `check` in a CI job.
    std::optional<WebView> web_view{};
};

std::string_view name_of(Status status);
std::string_view name_of(Presence presence);

}  // namespace covscope
