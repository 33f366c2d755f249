#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What each CI service says about the running build. Nothing here looks at the repository.
namespace covscope::git {

/// Something to compare with, which this clone may or may not have.
struct BaseTarget {
    enum class Kind { branch, commit, revision };

    Kind kind = Kind::revision;
    std::string name;
    /// Where it was named, such as `GITHUB_BASE_REF`.
    std::string origin;
};

/// Either commit identifies the merge of a pull request that the service made, with the target as first parent.
struct TrialMerge {
    std::string merge;
    std::string second_parent;
};

/// A string is empty where the service does not say.
struct CiBuild {
    TrialMerge trial_merge;
    /// What the change is to be merged into, best first. Empty outside pull requests and merge queues.
    std::vector<BaseTarget> targets;
    /// The branch being built, and where it stood before.
    std::string branch;
    std::optional<BaseTarget> previous_tip;
    std::optional<BaseTarget> default_branch;
    /// For a branch's first push: where it left the default branch.
    std::optional<BaseTarget> branch_start;
    /// The default checkout of GitHub's `pull_request_target`, which holds none of the change.
    std::string commit_without_change;
    bool is_tag = false;
    bool is_scheduled = false;
    /// The tip of `branch`, for an event whose job may well check out something else, such as a comment.
    std::string branch_tip;
};

struct CiService {
    std::string_view name;
    /// The variable that is set in its jobs.
    std::string_view marker;
    /// How to make its checkout hold the base.
    std::string_view full_history;
    /// Reads the environment. Throws Error for a damaged event file.
    CiBuild (*read)();
};

/// The service that this process runs in, or null.
const CiService* current_service();

}  // namespace covscope::git
