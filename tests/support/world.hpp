#pragma once

#include <climits>
#include <ctime>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "audit/scope.hpp"
#include "support/shop.hpp"

namespace covscope::testing {

inline const std::string debt_file = "covscope-debt.toml";

/// A repository and its reports in memory, for running `check`, `release`, `explain` and `init` with no file and no
/// process. Its components are discovered from its manifests and its `covscope.toml`. Its root is `/home/me/shop`.
struct World {
    Files files;
    /// The contents of reports, by path.
    std::map<std::string, std::string> reports;
    /// The base revision's text of each file that has changed since. `std::nullopt` means that the file is new.
    Files before;
    /// Files that exist on disk but are not in the repository's tree, as when git ignores them.
    Strings ignored;
    /// Paths that all lead to the same file through symbolic links.
    Strings same_files;
    /// Changes the components after they are discovered.
    std::function<void(Component&)> adjust = [](Component&) {};
    std::vector<coverage::UnmatchedArgument> unmatched_reports;
    /// What git knows of the files that were renamed before the base.
    PathHistory history;
    audit::RuleOrder rule_order;
    Strings path_map;
    std::optional<double> fail_under;
    std::optional<double> fail_under_branches;
    std::optional<std::size_t> allow_missed;
    std::optional<double> min_coverage;
    Strings only;
    bool affected = false;
    /// The text of the baseline, which is the coverage report of the main branch.
    std::optional<std::string> baseline;
    coverage::BaselineOrigin baseline_origin;
    std::optional<double> max_drop;
    std::size_t expected_reports = 0;
    bool strict = false;
    /// The changed lines of each changed file. If `before` has no older text for the file, all of these lines count as
    /// new.
    std::vector<LineRange> changed_lines{{1, INT_MAX}};
    /// The kind of change, by path. A file that was simply modified or deleted needs no entry.
    std::map<std::string, ChangeKind> kinds;
    /// The old path of each file that was renamed.
    std::map<std::string, std::string> renamed_from;
    /// The modification time of the source files, and what git knows of their last edit. Reports have the time 0.
    std::time_t modified_at = 0;
    LastEdit last_edit{.uncommitted = true};

    Evidence evidence() const;
    Outcome check(const Strings& changed) const;
    /// Runs `check` on a change that replaces or adds these files, or deletes those given as `std::nullopt`.
    Outcome check_change(const Files& edits) const;
    Outcome release(const std::vector<Artifact>& artifacts = {}) const;
    Outcome explain(const std::string& path) const;
    /// Returns a copy of this World as it is after running `init --waive-absent`.
    World adopted() const;
};

/// A World with the sample .NET repository from `shop(more)` and this one coverage report.
World shop_world(const std::string& report, const Files& more = {});

}  // namespace covscope::testing
