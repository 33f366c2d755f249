#include "audit/history.hpp"

#include <set>
#include <utility>

#include <fmt/core.h>

#include "git/base.hpp"
#include "git/diff.hpp"
#include "shipping/folders.hpp"

namespace covscope::audit {
namespace {

constexpr std::size_t shown_commit_size = 7;

class HistoryBuilder {
public:
    HistoryBuilder(Workspace& workspace, const TestRuns& runs) : workspace_(workspace), runs_(runs) {}

    void add(const std::string& commit, std::string name, bool is_change) {
        if (!commits_.insert(commit).second) {
            return;
        }
        history.steps.push_back({std::move(name), is_change, [&workspace = workspace_, &runs = runs_, commit] {
                                     const git::Repository& repository = workspace.repository();
                                     return definitions::Edit(
                                         repository.tree_at(commit), workspace.tree(),
                                         git::with_untracked(git::tracked_change(repository, commit), workspace.tree()),
                                         runs, shipping::path_hints);
                                 }});
    }

    /// A baseline may be newer or older than the merge base. With no commit of its own, it is taken to be the tip's.
    void add_baseline(const TestRun& baseline, const std::optional<Base>& base) {
        if (!baseline_commits_.insert(baseline.commit).second) {
            return;
        }
        const git::Repository& repository = workspace_.repository();
        auto commit = baseline.commit.empty() ? std::nullopt : repository.commit_of(baseline.commit);
        if (!commit && !baseline.commit.empty() && !history.lacking) {
            history.lacking = {fmt::format("the baseline is of commit {}, which this clone lacks",
                                           baseline.commit.substr(0, shown_commit_size)),
                               "if the test is newer than this branch, fetch that commit or rebase; else check the "
                               "runner's folders and filters"};
        }
        if (!commit && base) {
            commit = repository.commit_of(base->name);
        }
        if (commit) {
            add(*commit, "the diff from the baseline at " + commit->substr(0, shown_commit_size), false);
        }
    }

    gates::TestHistory history;

private:
    Workspace& workspace_;
    const TestRuns& runs_;
    std::set<std::string> commits_;
    std::set<std::string> baseline_commits_;
};

Cause no_history(const Error& error) {
    return {std::string("only git can show that a change removed or edited it, and ") + error.what(),
            error.fix.empty() ? "install git, and run covscope in a checkout" : error.fix};
}

}  // namespace

gates::TestHistory test_history(Workspace& workspace, const std::optional<std::string>& requested, const TestRuns& runs,
                                const TestRuns& baseline, Result& result) {
    try {
        workspace.repository();
    } catch (const Error& error) {
        return {.lacking = no_history(error)};
    }
    HistoryBuilder builder(workspace, runs);
    try {
        result.base = git::find_base(workspace.repository(), requested);
        builder.add(result.base->commit, "the change", true);
    } catch (const Error& error) {
        builder.history.lacking = no_history(error);
        if (requested) {
            result.findings.push_back(finding_for(error));
        }
    }
    for (const TestRun& run : baseline) {
        builder.add_baseline(run, result.base);
    }
    return std::move(builder.history);
}

}  // namespace covscope::audit
