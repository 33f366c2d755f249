#pragma once

#include <cstddef>
#include <ctime>
#include <functional>
#include <optional>
#include <string>

#include "coverage/job.hpp"
#include "covscope/model/change.hpp"
#include "covscope/model/result.hpp"
#include "gates/waivers.hpp"
#include "model/artifact.hpp"
#include "model/discovery.hpp"
#include "model/edits.hpp"
#include "model/evidence.hpp"
#include "model/filter.hpp"
#include "shipping/policy.hpp"
#include "sources/index.hpp"

// The gates on coverage scope: check, release and explain.
namespace covscope::gates {

using coverage::holds_file;
using coverage::Job;

/// What ships and what was measured.
struct Scope {
    shipping::Policy& policy;
    const Evidence& evidence;
    Waivers& waivers;
    /// Asked for only when something needs a cause.
    std::function<const FilterSets&()> filters;
    /// The paths that are one file with this, through symbolic links. Asked for only when no report holds it.
    std::function<Strings(const std::string& path)> same_files;
    /// Threads may share this one.
    std::function<std::time_t(const std::string& path)> modified_at;
    /// Asked only about a file that was modified after a report of it was made.
    std::function<LastEdit(const std::string& path)> last_edit;
    std::size_t expected_reports = 0;
    Job job;
    const Discovery& discovery = policy.discovery();
    sources::Index& index = policy.index();
};

/// The repository at the base of a change. Each part is loaded when it is first asked for.
class Past {
public:
    virtual ~Past() = default;

    virtual sources::Index& index() = 0;
    /// Null if its manifests cannot be read, which this change may be what mends.
    virtual shipping::Policy* policy() = 0;
    /// Only once there is a policy.
    virtual const FilterSets& filters() = 0;
    /// Whether the change touches something that roles or filters depend on. If not, today's hold for the base too.
    virtual bool may_differ() = 0;
};

/// The change under review.
struct Review {
    Change change;
    /// Reads on after "checked 3 changed files": "against main (4f2a91c)".
    std::string source;
    std::optional<double> fail_under;
    /// Null for a list of files with no base.
    Past* past = nullptr;
    /// Main's reports, or null.
    const Evidence* baseline = nullptr;
    std::optional<double> max_drop;
};

/// Each adds to the result's findings, and fills in the rest of it.
void check(const Scope& scope, const Review& review, Result& result);
void release(const Scope& scope, Result& result);
void explain(const Scope& scope, const std::string& path, Result& result);

/// The findings of `release`, and the errors that a change to any other file would meet today.
Findings existing_holes(const Scope& scope);

/// All reports as one. The files of components that the job leaves out come from `baseline`, which may be null.
MergedReport merged_report(const Scope& scope, const Evidence* baseline);

/// Counts the artifact's binaries, and declares that the exempt components in it ship.
config::Declarations exempt_contents(const Artifact& artifact, const Components& components, Result& result);

}  // namespace covscope::gates
