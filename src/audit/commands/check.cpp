#include <algorithm>
#include <future>
#include <memory>

#include "audit/affected.hpp"
#include "audit/baseline_origin.hpp"
#include "audit/coverage.hpp"
#include "audit/file_list.hpp"
#include "audit/workspace.hpp"
#include "base/lists.hpp"
#include "changes/matching.hpp"
#include "covscope/audit/commands.hpp"
#include "git/base.hpp"
#include "git/diff.hpp"
#include "git/web_view.hpp"
#include "shipping/folders.hpp"
#include "sources/language.hpp"

namespace covscope::audit {
namespace {

/// Replaces the changed files that git found with those from `--files-from`. A file that is in both lists keeps the
/// changed lines and the old path that git found.
void narrow_to_list(Change listed, ChangeRequest& request) {
    for (ChangedFile& file : listed) {
        const auto known = std::ranges::lower_bound(request.change, file.path, {}, &ChangedFile::path);
        if (known != request.change.end() && known->path == file.path) {
            file.lines = known->lines;
            file.removed = known->removed;
            file.old_path = known->old_path;
        } else {
            request.listed_unchanged.push_back(file.path);
        }
    }
    request.change = std::move(listed);
}

Thresholds thresholds_of(const CheckOptions& options, Workspace& workspace) {
    require_percentage("--fail-under", options.fail_under);
    require_percentage("--fail-under-branches", options.fail_under_branches);
    if (options.max_drop && (options.baselines.empty() || !(*options.max_drop >= 0.0 && *options.max_drop <= 100.0))) {
        throw Error(Error::Kind::usage, "--max-drop takes 0 to 100 points, and needs a --baseline to compare with",
                    "pass what `covscope release --output lcov=FILE` wrote on main");
    }
    const Thresholds given{options.fail_under, options.max_drop, options.fail_under_branches, options.allow_missed};
    if (given.allow_missed && !given.or_else(workspace.config().thresholds).judge_the_patch()) {
        throw Error(Error::Kind::usage, "--allow-missed loosens a threshold, and none is set",
                    "add --fail-under or --fail-under-branches; with 100, only the number of missed lines decides");
    }
    return given;
}

/// Starts git's diff on another thread, while the caller lists the files, finds the reports and reads the manifests.
std::future<git::TrackedDiff> start_diff(const CheckOptions& options, Workspace& workspace, Result& result) {
    const auto trunk = workspace.config().default_branch;
    return std::async(std::launch::async, [&options, &result, trunk, repository = workspace.repository()] {
        const std::string& commit = result.base.emplace(git::find_base(repository, options.base, trunk)).commit;
        return git::tracked_diff(repository, commit);
    });
}

/// How the working tree differs from the base commit.
struct BaseDifference {
    Change change;
    Tree base_tree;
};

/// Starts a thread that waits for `diff`, adds the untracked files to it, and builds the file tree of the base commit.
std::shared_future<BaseDifference> start_difference(std::future<git::TrackedDiff> diff, Workspace& workspace) {
    return std::async(std::launch::async, [diff = std::move(diff), repository = workspace.repository(),
                                           now = workspace.tree()]() mutable {
        const git::TrackedDiff tracked = diff.get();
        return BaseDifference{git::with_untracked(tracked.change, now), git::base_tree(repository, tracked, now)};
    });
}

/// Starts matching the statements in each changed source file to those in its base version. This runs on other threads,
/// while the caller reads the manifests.
std::shared_future<changes::Matching> start_matching(const std::shared_future<BaseDifference>& difference,
                                                     const Tree& now) {
    return std::async(std::launch::async, [difference, now] {
        // Tests are often the largest changed files, and their new code is not judged.
        const auto is_likely_judged = [](const std::string& path) {
            return sources::language_of(path) != nullptr && !shipping::is_named_as_test(path);
        };
        return changes::match_statements(difference.get().base_tree, now, difference.get().change, is_likely_judged);
    });
}

void run_check(const CheckOptions& options, Workspace& workspace, Result& result) {
    ChangeRequest request{.thresholds = thresholds_of(options, workspace)};
    std::future<git::TrackedDiff> tracked;
    if (options.base || !options.files_from) {
        tracked = start_diff(options, workspace, result);
    }
    Coverage reports(options.reports, workspace, options.baselines);
    Circumstances circumstances = workspace.circumstances();
    std::unique_ptr<Revision> base;
    if (tracked.valid()) {
        const auto difference = start_difference(std::move(tracked), workspace);
        if (!options.files_from) {
            request.matched_sources = start_matching(difference, workspace.tree());
        }
        workspace.revision().read_manifests();
        request.change = difference.get().change;
        request.source = "against " + result.base->text();
        const Tree& tree = difference.get().base_tree;
        const config::TextSource settings = workspace.settings_at(tree, request.change);
        const bool has_other_settings = workspace.has_changed_settings(request.change);
        base = Revision::at_base(
            tree, workspace.revision(),
            has_other_settings ? config_at_base(workspace.config_path(), settings) : workspace.config());
        request.base = base.get();
        request.debt_at_base =
            has_other_settings ? debt_at_base(workspace.config_path(), settings) : circumstances.debt;
    }
    Findings of_lists;
    if (options.files_from) {
        narrow_to_list(change_from_list(*options.files_from, workspace, of_lists), request);
        request.source = "from " + (*options.files_from == "-" ? "standard input" : *options.files_from);
    }
    coverage::Job job(options.only);
    if (options.affected || options.affected_list) {
        append(of_lists, narrow(job, request.change, options.affected_list, workspace));
    }
    const std::string commits = result.base ? result.base->commit + "..HEAD" : "HEAD";
    ScopeAudit audit(workspace.revision(), reports.measurements(std::move(job), commits), std::move(circumstances));
    if (!options.baselines.empty()) {
        request.baseline =
            Coverage({.reports = options.baselines, .path_map = options.reports.path_map}, workspace).measurements();
        request.baseline_origin = origin_of(request.baseline->reports, result.base, workspace);
    }
    audit.shows_files = workspace.options().show_files;
    audit.check(std::move(request), result);
    workspace.add_findings(result, std::move(of_lists));
    result.web_view = workspace.in_git() ? git::web_view_of(workspace.repository(), workspace.tree()) : std::nullopt;
    if (workspace.options().merge_reports) {
        result.merged = with_commit(audit.merged(), workspace);
    }
}

}  // namespace

Result check(const Options& common, const CheckOptions& options) {
    return run_gate("check", common, std::bind_front(run_check, options));
}

}  // namespace covscope::audit
