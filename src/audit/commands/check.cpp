#include <algorithm>
#include <future>
#include <memory>

#include "audit/affected.hpp"
#include "audit/coverage.hpp"
#include "audit/file_list.hpp"
#include "audit/workspace.hpp"
#include "base/lists.hpp"
#include "covscope/audit/commands.hpp"
#include "git/base.hpp"
#include "git/diff.hpp"

namespace covscope::audit {
namespace {

/// Where git knows a listed file as changed, it also knows its lines and its old path.
Change with_details(Change listed, const Change& from_git) {
    for (ChangedFile& file : listed) {
        const auto known = std::ranges::lower_bound(from_git, file.path, {}, &ChangedFile::path);
        if (known != from_git.end() && known->path == file.path) {
            file.lines = known->lines;
            file.removed = known->removed;
            file.old_path = known->old_path;
        }
    }
    return listed;
}

void run_check(const CheckOptions& options, Workspace& workspace, Result& result) {
    if (options.fail_under > 100.0) {
        throw Error(Error::Kind::usage, "--fail-under takes a percentage from 0 to 100");
    }
    if (options.max_drop && (options.baselines.empty() || options.max_drop > 100.0)) {
        throw Error(Error::Kind::usage, "--max-drop takes 0 to 100 points, and needs a --baseline to compare with",
                    "pass what `covscope release --output lcov=FILE` wrote on main");
    }
    Coverage reports(options.reports, workspace, options.baselines);
    ChangeRequest request{.thresholds = {options.fail_under, options.max_drop}};
    std::unique_ptr<Revision> base;
    if (options.base || !options.files_from) {
        // git works on the change while this thread lists the files and reads the manifests.
        auto tracked = std::async(
            std::launch::async, [&, repository = workspace.repository(), trunk = workspace.config().default_branch] {
                return git::tracked_diff(repository,
                                         result.base.emplace(git::find_base(repository, options.base, trunk)).commit);
            });
        workspace.discovery();
        const git::TrackedDiff diff = tracked.get();
        request.change = git::with_untracked(diff.change, workspace.tree());
        request.source = "against " + result.base->text();
        const Tree tree = git::base_tree(workspace.repository(), diff, workspace.tree());
        const config::TextSource settings = workspace.settings_at(tree, request.change);
        base = Revision::at_base(tree, workspace.revision(), config_at_base(workspace.config_path(), settings));
        request.base = base.get();
        request.debt_at_base = debt_at_base(workspace.config_path(), settings);
    }
    Findings of_lists;
    if (options.files_from) {
        request.change = with_details(change_from_list(*options.files_from, workspace, of_lists), request.change);
        request.source = "from " + (*options.files_from == "-" ? "standard input" : *options.files_from);
    }
    coverage::Job job(options.only);
    if (options.affected || options.affected_list) {
        append(of_lists, narrow(job, request.change, options.affected_list, workspace));
    }
    Circumstances circumstances = workspace.circumstances();
    ScopeAudit audit(workspace.revision(), reports.measurements(std::move(job)), std::move(circumstances));
    if (!options.baselines.empty()) {
        request.baseline =
            Coverage({.reports = options.baselines, .path_map = options.reports.path_map}, workspace).measurements();
    }
    audit.check(std::move(request), result);
    workspace.add_findings(result, std::move(of_lists));
    if (workspace.options().merge_reports) {
        result.merged = audit.merged();
    }
}

}  // namespace

Result check(const Options& common, const CheckOptions& options) {
    return run_gate("check", common, std::bind_front(run_check, options));
}

}  // namespace covscope::audit
