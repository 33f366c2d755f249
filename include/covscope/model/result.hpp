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

/// Numbers by their JSON keys, in the order to show them.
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
    /// Those of `missed` that no report lists, so that nobody knows whether they ran.
    std::vector<LineRange> unmeasured{};
};

struct DiffLine {
    /// All but the first two are added lines. `not_counted` is one with no new statement, such as a comment.
    enum class Kind { context, removed, not_counted, ran, partly_ran, missed, unmeasured };

    Kind kind = Kind::context;
    /// In the file as it is now, and 0 for a removed line.
    int number = 0;
    std::string text;
};

/// A function that a change adds or edits, with the number of its added lines that have each result.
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
    /// `lines` ends before the diff does.
    bool is_cut = false;
};

/// The coverage of one whole file that must be measured.
struct FileCoverage {
    std::string path;
    std::string component;
    Status status = Status::measured;
    /// Both are 0 for a file that is in no total.
    std::size_t lines = 0;
    std::size_t lines_hit = 0;
};

/// Whether the reports hold a component. `unknown` is for commands that read no report.
enum class Presence { unknown, measured, unmeasured, waived, not_required, out_of_scope };

/// How much of one component the reports hold.
struct Measure {
    std::size_t files = 0;
    std::size_t classes = 0;
    std::size_t lines = 0;
    std::size_t lines_hit = 0;

    /// There must be a line.
    double percent_hit() const { return 100.0 * static_cast<double>(lines_hit) / static_cast<double>(lines); }
};

/// A component's lines in the baseline and now, as a drop compares them.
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
    /// From `filters`: the count that it is in, such as `admitted` or `dropped`.
    std::string ruling;
    /// Listed only on request.
    std::optional<Strings> sources;
    /// Its files with code that `measured` leaves out.
    std::size_t files_left_out = 0;
    std::optional<CoverageTrend> trend{};
};

struct InputRow {
    std::string path;
    std::string format;
    Counts counts;
    /// Of a coverage report: how its paths became repository paths, as `FROM -> TO`.
    Strings roots;
};

/// Whatever else a command shows. Every format for people prints it.
struct Table {
    using Cell = std::variant<std::string, std::size_t>;

    /// JSON lists the rows as objects under this key. With no key it leaves the table out.
    std::string key;
    std::string title;
    /// JSON keys; people see them with spaces for underscores.
    Strings columns;
    std::vector<std::vector<Cell>> rows;
};

struct LineResult {
    int number = 0;
    bool hit = false;
    std::size_t branches = 0;
    std::size_t branches_hit = 0;
};

/// All reports of a run as one, by repository path.
struct MergedReport {
    std::map<std::string, std::vector<LineResult>> files;
    /// It lacks the components that `--only` or `--affected` left out.
    bool is_partial = false;
    /// In full, the commit whose files it measures. It is empty if they have uncommitted edits.
    std::string commit;
};

/// Where a hosting service shows the files of the commit that was judged.
struct WebView {
    enum class Host { github, gitlab, azure, bitbucket };

    Host host = Host::github;
    /// The repository's page, with no slash at its end.
    std::string url;
    std::string commit;
    /// The files that the commit lacks, or has in another version. Sorted.
    Strings differing_files;
};

/// All that a command found. Writers turn it into text.
struct Result {
    std::string command;
    /// For `ci`: the commands that it ran, with `check` or `release` first.
    Strings commands{};
    /// The repository's absolute path, where there is one.
    std::string root;
    Verdict verdict{Failure::error};
    /// How many items the command judged. No pass is possible while it is zero.
    std::size_t checked = 0;
    /// The lines that follow the verdict's name. The first says how many things were checked.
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
    /// Text for people to copy, such as a CI step. It holds no name that a shell or YAML would act on.
    std::string snippet;
    /// Filled by `check`, on request: the changed sources, those with problems first, as far as a page has room.
    std::vector<FileDiff> diffs{};
    /// Filled by `release`, on request.
    std::vector<FileCoverage> file_coverage{};
    /// Set by `check` in a CI job.
    std::optional<WebView> web_view{};
};

std::string_view name_of(Status status);
std::string_view name_of(Presence presence);

}  // namespace covscope
