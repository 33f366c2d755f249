#pragma once

#include <cstddef>
#include <ctime>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "config/config.hpp"
#include "coverage/facts.hpp"
#include "coverage/job.hpp"
#include "model/edits.hpp"
#include "model/evidence.hpp"
#include "model/filter.hpp"
#include "shipping/policy.hpp"
#include "sources/index.hpp"

namespace covscope::coverage {

using PathTest = std::function<bool(const std::string& path)>;

/// What ships at one revision, and the filters there.
struct Snapshot {
    shipping::Policy& policy;
    /// They are read when first asked for.
    std::function<const FilterSets&()> filters;
    const config::Config& config;
    const Discovery& discovery = policy.discovery();
    sources::Index& index = policy.index();
};

/// The working tree, and what was measured of it.
struct Scope : Snapshot {
    const Evidence& evidence;
    /// The paths that are one file with this, through symbolic links. Asked for only when no report holds it.
    std::function<Strings(const std::string& path)> same_files;
    /// Threads may share this one.
    std::function<std::time_t(const std::string& path)> modified_at;
    /// Asked only about a file that was modified after a report of it was made.
    std::function<LastEdit(const std::string& path)> last_edit;
    /// Whether the file's lines stay out of every total.
    PathTest is_ignored;
    std::vector<UnmatchedArgument> unmatched_reports;
    std::size_t expected_reports = 0;
    Job job;

    /// Where reports hold the file: under its own path, else under that of a symbolic link to it or from it.
    const Mentions& mentions_of(const std::string& path) const;
};

/// The revision that main's reports are of, seen from the working tree.
struct BaselineOrigin {
    /// In full, or "" where git cannot tell.
    std::string commit;
    /// The baseline names that commit and the clone has it, so its line numbers can be trusted.
    bool is_certain = false;
    /// The baseline names a commit that the clone lacks. Its lines are then followed from the base.
    bool is_missing = false;
    /// The commit's files, and the change from there to the working tree. Both are unset if it is the base.
    std::optional<Tree> tree;
    Change change;
    /// The files that differ in those of its commits which the branch lacks.
    Strings paths_ahead;
};

/// Main's reports.
struct BaselineReports {
    BaselineOrigin origin;
    /// By the paths that the files have now.
    Evidence evidence;
    /// For the files that were renamed or deleted since, by the paths that they had.
    std::map<std::string, Mentions, std::less<>> at_old_paths;
};

/// The change under review.
struct Review {
    /// The files to judge.
    Change change;
    /// Reads on after "checked 3 changed files": "against main (4f2a91c)".
    std::string source;
    /// Sorted, the files that a list names though the base has them as they are. All their `lines` count as new.
    Strings listed_unchanged;
    Thresholds thresholds;
    /// Null for a list of files with no base.
    const Snapshot* base = nullptr;
    /// What could not be read at the base.
    std::vector<Error> unreadable_at_base;
    /// The change withdraws a waiver or a record of debt, which may leave a hole in any file unexcused.
    bool withdraws_excuses = false;
    /// Whether the change leaves the file alone, and debt records it as absent both at the base and now.
    PathTest stays_recorded = [](const std::string&) { return false; };
    const BaselineReports* baseline = nullptr;
    std::vector<UnmatchedArgument> unmatched_baselines;
};

}  // namespace covscope::coverage
