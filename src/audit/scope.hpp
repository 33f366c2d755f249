#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "audit/revision.hpp"
#include "gates/scope.hpp"
#include "mapping/gather.hpp"

// The wiring of check, release and explain, with no file or process of its own.
namespace covscope::audit {

/// The reports of a run, and what is needed to place their paths.
struct Measurements {
    std::vector<Report> reports;
    mapping::Copies copies;
    /// From the command line. Those of the configuration are added.
    Strings path_map;
    std::size_t expected_reports = 0;
    /// As in `mapping::Target` and `gates::Scope`.
    std::function<std::optional<std::string>(const std::string&)> real_file;
    std::function<Strings(const std::string&)> same_files;
    std::function<std::time_t(const std::string&)> modified_at;
    std::function<LastEdit(const std::string&)> last_edit;
    coverage::Job job;
};

/// The base of a change.
struct BaseRevision {
    /// Called at most once.
    std::function<Tree()> tree;
    /// The path of the configuration file, there as here.
    std::string config_path;
};

/// A revision held against its reports.
class ScopeAudit {
public:
    /// `today` is `YYYY-MM-DD`. Throws Error for a wrong path map.
    ScopeAudit(Revision& revision, Measurements measurements, const std::string& today);

    const gates::Scope& scope() const { return scope_; }
    /// Takes main's reports, following the files that the change renames.
    void set_baseline(Measurements baseline, const Change& change);
    /// Gives the review its baseline, its past if there is a base, and the configured thresholds where it has none.
    void check(gates::Review review, const std::optional<BaseRevision>& base, Result& result);
    void release(Result& result);
    MergedReport merged() const { return gates::merged_report(scope_, baseline_ ? &*baseline_ : nullptr); }

private:
    Revision& revision_;
    Evidence evidence_;
    std::optional<Evidence> baseline_;
    gates::Waivers waivers_;
    gates::Scope scope_;
};

/// The configuration at a revision. It is empty if there was none, or one that could not be read.
config::Config config_in(const Tree& tree, const std::string& path);

}  // namespace covscope::audit
