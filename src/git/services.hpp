#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What each CI service says about the running build. Nothing here looks at the repository.
namespace covscope::git {

/// A branch, commit or other revision to compare HEAD with. This clone may not have it.
struct BaseTarget {
    enum class Kind { branch, commit, revision };

    Kind kind = Kind::revision;
    std::string name;
    /// Where the name came from, such as `GITHUB_BASE_REF`.
    std::string origin;
};

/// The merge commit that a CI service makes to test a pull request, with the target branch as its first parent. It is
/// recognised by its own id or by that of its second parent.
struct TrialMerge {
    std::string merge;
    std::string second_parent;
};

/// What the CI service says about the running build. A member is empty if the service does not provide it.
struct CiBuild {
    TrialMerge trial_merge;
    /// The commits or branches that the change will be merged into, most reliable first. Empty outside pull requests
    /// and merge queues.
    std::vector<BaseTarget> targets;
    /// The branch being built. `previous_tip` is its commit before this push, or at its last successful build.
    std::string branch;
    std::optional<BaseTarget> previous_tip;
    std::optional<BaseTarget> default_branch;
    /// For a branch's first push: the commit at which it left the default branch.
    std::optional<BaseTarget> branch_start;
    /// Set only for GitHub's `pull_request_target` event. By default that event checks out this commit, and the commit
    /// contains none of the pull request's changes.
    std::string commit_without_change;
    bool is_tag = false;
    bool is_scheduled = false;
    /// The tip commit of `branch`, used to check that HEAD really is that branch. It is set for events such as a pull
    /// request comment, where the job may check out a different commit.
    std::string branch_tip;
};

struct CiService {
    std::string_view name;
    /// The environment variable that identifies the service's jobs.
    std::string_view marker;
    /// Advice on how to make the service clone the full history, which holds the base.
    std::string_view full_history;
    /// Reads the environment. Throws Error for a damaged event file.
    CiBuild (*read)();
};

/// The service that this process runs in, or null.
const CiService* current_service();

}  // namespace covscope::git
