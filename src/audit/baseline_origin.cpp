#include "audit/baseline_origin.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "git/diff.hpp"

namespace covscope::audit {
namespace {

/// The commit that all of the reports name, or "".
std::string named_commit(const std::vector<Report>& reports) {
    const bool agree = std::ranges::adjacent_find(reports, std::not_equal_to(), &Report::commit) == reports.end();
    return agree && !reports.empty() ? reports.front().commit : "";
}

std::string likely_commit(const std::vector<Report>& reports, const Base& base, const git::Repository& repository) {
    const auto tip = reports.empty() ? std::nullopt : repository.commit_of(base.name);
    if (!tip || *tip == base.commit) {
        return base.commit;
    }
    const std::time_t made = std::ranges::max_element(reports, {}, &Report::time)->time();
    const std::string newer =
        repository
            .ask({"rev-list", "-1", "--first-parent", "--min-age=" + std::to_string(made), *tip, "^" + base.commit})
            .value_or("");
    return newer.empty() ? base.commit : newer;
}

}  // namespace

coverage::BaselineOrigin origin_of(const std::vector<Report>& baseline, const std::optional<Base>& base,
                                   Workspace& workspace) {
    coverage::BaselineOrigin origin{.commit = named_commit(baseline)};
    if (!workspace.in_git()) {
        return origin;
    }
    const git::Repository& repository = workspace.repository();
    const auto is_base = [&] { return base && origin.commit == base->commit; };
    if (origin.commit.empty()) {
        origin.commit = base ? likely_commit(baseline, *base, repository) : "";
    } else {
        origin.is_certain = is_base() || repository.commit_of(origin.commit);
        origin.is_missing = !origin.is_certain;
    }
    if (origin.commit.empty() || origin.is_missing || is_base()) {
        return origin;
    }
    const git::TrackedDiff diff = git::tracked_diff(repository, origin.commit);
    origin.change = git::with_untracked(diff.change, workspace.tree());
    origin.tree = git::base_tree(repository, diff, workspace.tree());
    // `merge-base` can fail in a shallow clone, which may have the commit but not the history that joins it to HEAD.
    // Fall back on the base then, or on HEAD if there is no base.
    const std::string fork =
        repository.ask({"merge-base", origin.commit, "HEAD"}).value_or(base ? base->commit : "HEAD");
    origin.paths_ahead =
        git::nul_separated(repository.output({"diff-tree", "-r", "-z", "--name-only", fork, origin.commit, "--"}));
    return origin;
}

MergedReport with_commit(MergedReport merged, Workspace& workspace) {
    if (const auto head = workspace.in_git() ? workspace.repository().commit_of("HEAD") : std::nullopt) {
        const bool is_edited =
            std::ranges::any_of(git::tracked_change(workspace.repository(), *head),
                                [&](const ChangedFile& file) { return merged.files.contains(file.path); });
        merged.commit = is_edited ? "" : *head;
    }
    return merged;
}

}  // namespace covscope::audit
