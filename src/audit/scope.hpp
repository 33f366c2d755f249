#pragma once

#include <functional>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "audit/decisions.hpp"
#include "causes/explain.hpp"
#include "coverage/files.hpp"
#include "mapping/gather.hpp"
#include "rules/coverage.hpp"
#include "settle/settle.hpp"

// Runs `check`, `release`, `explain` and `init` on inputs that are already loaded. Each command gathers its facts, runs
// the rules, settles the findings (applies the waivers and sets the verdict), and only then writes its summary.
namespace covscope::audit {

/// The reports of a run, and what is needed to map their paths to files.
struct Measurements {
    std::vector<Report> reports;
    mapping::Copies copies;
    /// The arguments that gave no report.
    std::vector<coverage::UnmatchedArgument> unmatched;
    /// The path maps from the command line. Those of the configuration are added later.
    Strings path_map;
    std::size_t expected_reports = 0;
    /// Four callbacks that ask the file system or git about a path. The members of the same names in
    /// `mapping::MappingTarget` and `coverage::Scope` describe them.
    std::function<std::optional<std::string>(const std::string&)> real_file;
    std::function<Strings(const std::string&)> same_files;
    std::function<std::time_t(const std::string&)> modified_at;
    std::function<LastEdit(const std::string&)> last_edit;
    coverage::Job job;
};

/// What `check` is asked to judge.
struct ChangeRequest {
    Change change;
    /// Where the change comes from, such as "against main (4f2a91c)". In the summary it follows "checked 3 changed
    /// files".
    std::string source;
    /// The files in the `--files-from` list that are the same as at the base.
    Strings listed_unchanged;
    /// From the command line.
    Thresholds thresholds;
    /// Null if `--files-from` is given without `--base`.
    Revision* base = nullptr;
    config::Debt debt_at_base;
    /// The pending result of matching the changed files' statements with those of the base. Valid only if the caller
    /// has started that work on another thread.
    std::shared_future<changes::Matching> matched_sources;
    /// The default branch's reports, from `--baseline`.
    std::optional<Measurements> baseline;
    coverage::BaselineOrigin baseline_origin;
};

/// The inputs that are specific to `release`: the built artifacts to inspect, and the coverage thresholds.
struct ReleaseRequest {
    Strings unmatched_artifacts;
    std::vector<ArtifactContents> artifacts;
    /// From the command line.
    Thresholds thresholds;
};

/// A callback that reorders a command's rule functions before they run.
using RuleOrder = std::function<void(std::vector<rules::CoverageRule>&)>;

/// Audits a revision against its coverage reports. `check`, `release` and `explain` also apply the waivers and set the
/// result's verdict.
class ScopeAudit {
public:
    /// Throws Error for a wrong path map.
    ScopeAudit(Revision& revision, Measurements measurements, Circumstances circumstances);
    ScopeAudit(const ScopeAudit&) = delete;
    ScopeAudit& operator=(const ScopeAudit&) = delete;

    const coverage::Scope& scope() const { return scope_; }

    void check(ChangeRequest request, Result& result);
    void release(ReleaseRequest request, Result& result);
    /// `reports_were_named` means that the reports came from the command line. A report argument that matches nothing
    /// is then an error, and otherwise only a note.
    void explain(const std::string& path, bool reports_were_named, Result& result);

    /// What `init` records.
    struct Holes {
        /// The coverage filter entries that exclude code by its path or name, and that have no waiver yet.
        Strings filter_entries;
        config::Debt debt;
    };
    /// Finds the unmeasured code for `init` to record. This is all the code that `release` would report. It also
    /// includes a file outside any component, if `check` would report a change to that file. If the reports cannot be
    /// trusted, this adds errors to `result` that say why.
    Holes holes(Result& result);

    /// All reports merged into one. For components that `--only` or `--affected` leaves out, the coverage is taken from
    /// the baseline that was last passed to `check`.
    MergedReport merged() const;

    /// Whether `check` and `release` fill `Result::diffs` and `Result::file_coverage`.
    bool shows_files = false;
    /// Only one test sets this, to check that the order of rules does not matter.
    RuleOrder rule_order;

private:
    /// Fills the caches that `check` needs, on all cores. `base` may be null.
    void read_ahead(const Change& change, Revision* base);
    Findings findings_of(std::span<const rules::CoverageRule> families, const coverage::CoverageFacts& facts) const;
    /// Applies the waivers to the findings and sets the verdict. Also reports the waivers that have expired, and the
    /// unused waivers whose kind is in `must_be_needed`.
    Findings settle_with_review(const settle::Excuses& excuses, settle::Terms terms,
                                const std::vector<Waiver::Kind>& must_be_needed, Result& result);
    /// What the rules would find if every line of the file changed.
    Findings if_changed(const std::string& path);
    coverage::PathTest is_held() const;

    Revision& revision_;
    Circumstances circumstances_;
    Evidence evidence_;
    std::optional<coverage::BaselineReports> baseline_;
    settle::Waivers waivers_;
    coverage::Scope scope_;
    coverage::Ownership ownership_;
    causes::Explainer explainer_;
    /// Gathers the facts about single files for `explain` and `if_changed`, without comparing them with a base.
    coverage::FileSurvey survey_;
};

}  // namespace covscope::audit
