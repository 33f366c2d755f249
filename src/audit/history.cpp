#include "audit/history.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "git/base.hpp"
#include "git/diff.hpp"
#include "shipping/folders.hpp"

namespace covscope::audit {
namespace {

constexpr std::size_t shown_commit_size = 7;

Cause no_history(const Error& error) {
    return {std::string("only git can show that a change removed or edited it, and ") + error.what(),
            error.fix.empty() ? "install git, and run covscope in a checkout" : error.fix};
}

/// Whether the run may hold Python tests. Only in Python can a test silently replace another of the same name.
bool may_be_shadowed(const TestRun& run) {
    return std::ranges::any_of(
        run.cases, [](const TestCase& test) { return test.module.empty() && test.method.starts_with("test"); });
}

}  // namespace

BaselineHistory::BaselineHistory(Workspace& workspace, std::optional<std::string> requested, std::optional<Base>& found)
    : workspace_(workspace), requested_(std::move(requested)), base_(found) {}

const Base& BaselineHistory::base() {
    return base_
               ? *base_
               : base_.emplace(git::find_base(workspace_.repository(), requested_, workspace_.config().default_branch));
}

const Change& BaselineHistory::tracked_change_since(const std::string& commit) {
    return cached(tracked_changes_, commit, [&] { return git::tracked_change(workspace_.repository(), commit); });
}

const Change& BaselineHistory::change_since(const std::string& commit) {
    return cached(changes_, commit,
                  [&] { return git::with_untracked(tracked_change_since(commit), workspace_.tree()); });
}

void BaselineHistory::add_step(const std::string& commit, std::string name, bool is_change, const TestRuns& runs) {
    if (step_commits_.insert(commit).second) {
        history_.steps.push_back({std::move(name), is_change, [this, &runs, commit] {
                                      return definitions::Edit(workspace_.repository().tree_at(commit),
                                                               workspace_.tree(), change_since(commit), runs,
                                                               shipping::path_hints);
                                  }});
    }
}

// Compares the baseline's commit with the working tree, and adds that diff to `history_`. A diff from the merge base is
// not enough, since the baseline's commit may be newer or older than the merge base. If the baseline names no commit,
// or this clone lacks the commit, the base branch's tip is used instead.
void BaselineHistory::add_baseline(const TestRun& baseline, const TestRuns& runs) {
    const git::Repository& repository = workspace_.repository();
    auto commit = baseline.commit.empty() ? std::nullopt : repository.commit_of(baseline.commit);
    if (!commit && !baseline.commit.empty() && !history_.lacking) {
        history_.lacking = {fmt::format("the baseline is of commit {}, which this clone lacks",
                                        baseline.commit.substr(0, shown_commit_size)),
                            "if the test is newer than this branch, fetch that commit or rebase; else check the "
                            "runner's folders and filters"};
    }
    if (!commit && base_) {
        commit = repository.commit_of(base_->name);
    }
    if (commit) {
        add_step(*commit, "the diff from the baseline at " + commit->substr(0, shown_commit_size), false, runs);
    }
}

tests::TestHistory BaselineHistory::steps(const TestRuns& runs, const TestRuns& baseline) {
    try {
        workspace_.repository();
    } catch (const Error& error) {
        return {.lacking = no_history(error)};
    }
    try {
        add_step(base().commit, "the change", true, runs);
    } catch (const Error& error) {
        history_.lacking = no_history(error);
        if (requested_) {
            history_.base_error = error;
        }
    }
    std::set<std::string> commits;
    for (const TestRun& run : baseline) {
        if (commits.insert(run.commit).second) {
            add_baseline(run, runs);
        }
    }
    return history_;
}

definitions::ShadowedTests BaselineHistory::shadowed(const TestRuns& baseline) {
    if (std::ranges::none_of(baseline, may_be_shadowed) || !workspace_.in_git()) {
        return {};
    }
    try {
        const std::string& commit = base().commit;
        return {workspace_.repository().tree_at(commit), workspace_.tree(), change_since(commit)};
    } catch (const Error& error) {
        if (error.kind != Error::Kind::base) {
            throw;
        }
        return {};
    }
}

}  // namespace covscope::audit
