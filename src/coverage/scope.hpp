#pragma once

#include <cstddef>
#include <ctime>
#include <functional>
#include <future>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "changes/matching.hpp"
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

/// One revision's shipped code and coverage filters.
struct Snapshot {
    shipping::Policy& policy;
    /// The filters are read on first use.
    std::function<const FilterSets&()> filters;
    const config::Config& config;
    const Discovery& discovery = policy.discovery();
    sources::Index& index = policy.index();
};

/// The working tree and its coverage reports.
struct Scope : Snapshot {
    const Evidence& evidence;
    /// The paths that are the same file as this one, through symbolic links. Called only if no report holds the path.
    std::function<Strings(const std::string& path)> same_files;
    /// The file's modification time. This function is thread-safe.
    std::function<std::time_t(const std::string& path)> modified_at;
    /// The file's last edit, according to git. Called only for a file that was modified after a report of it was made.
    std::function<LastEdit(const std::string& path)> last_edit;
    /// Whether the file's lines stay out of every total.
    PathTest is_ignored;
    std::vector<UnmatchedArgument> unmatched_reports;
    std::size_t expected_reports = 0;
    Job job;

    /// The reports' records of the file: under its own path or, if there are none, under a path linked to it.
    const Mentions& mentions_of(const std::string& path) const;
};

/// The revision that the baseline is from, and how it differs from the working tree.
struct BaselineOrigin {
    /// The full hash, or "" if git cannot tell.
    std::string commit;
    /// True if `commit` was stated by the baseline and not guessed, and the clone has that commit. The baseline's line
    /// numbers can then be trusted.
    bool is_certain = false;
    /// The baseline names a commit that the clone lacks. The baseline's line numbers are then taken to be those of the
    /// base commit.
    bool is_missing = false;
    /// The files at the baseline's commit, and the diff from that commit to the working tree. Both are unset if that
    /// commit is the base commit.
    std::optional<Tree> tree;
    Change change;
    /// The baseline may include commits that this branch lacks. These are the files that those commits changed.
    Strings paths_ahead;
};

/// The baseline: the reports from main.
struct BaselineReports {
    BaselineOrigin origin;
    /// The records, by the paths that the files have now.
    Evidence evidence;
    /// The records of the files that were renamed or deleted since the baseline, by their old paths.
    std::map<std::string, Mentions, std::less<>> at_old_paths;
};

/// The change under review.
struct Review {
    /// The files to judge.
    Change change;
    /// Where the change comes from, such as "against main (4f2a91c)". In the summary it follows "checked 3 changed
    /// files".
    std::string source;
    /// The files in the `--files-from` list that are the same as at the base, sorted. All their `lines` count as new.
    Strings listed_unchanged;
    Thresholds thresholds;
    /// Null if the change is only a list of files, with no base commit to compare with.
    const Snapshot* base = nullptr;
    /// What could not be read at the base.
    std::vector<Error> unreadable_at_base;
    /// The change removes a waiver or a debt entry, so unmeasured code that was allowed before may now be reported,
    /// even in unchanged files.
    bool withdraws_excuses = false;
    /// Whether the file is unchanged, and a debt entry lists it as absent from the reports both at the base and now.
    PathTest stays_recorded = [](const std::string&) { return false; };
    const BaselineReports* baseline = nullptr;
    std::vector<UnmatchedArgument> unmatched_baselines;
    /// The result of `changes::match_statements` for `change`, if a background thread is computing it. That thread
    /// cannot see the reports, so it selects files by path alone. Some files may therefore be missing from the result.
    std::shared_future<changes::Matching> matched_sources;
};

}  // namespace covscope::coverage
