#pragma once

#include <optional>
#include <string>

#include "base/text.hpp"
#include "git/repository.hpp"
#include "git/services.hpp"

namespace covscope::git {

/// A `BaseTarget` that was found in this clone.
struct Tip {
    std::string commit;
    /// The revision that names the commit in this clone, such as `origin/main` for the branch `main`.
    std::string name;
};

/// Looks up branches and history in a clone. The clone may be shallow, and may have only one branch or none.
class History {
public:
    explicit History(const Repository& repository) : repository_(repository) {}

    bool is_shallow() const;
    /// The remote to fetch from: `origin`, else the first. Empty if there is none.
    std::string remote() const;

    std::optional<Tip> find(const BaseTarget& target) const;
    /// The default branch: the one that the CI service names, else `configured`, else the one that the remote's HEAD
    /// names, else `main` or `master` if the clone has one.
    std::optional<BaseTarget> default_branch(const CiBuild& build, const std::string& configured) const;
    /// The short names of the local and remote branches, such as `main` and `origin/main`.
    Strings branches() const;
    /// The ids of the commit's parents. A parent is listed even if a shallow clone lacks it.
    Strings parents_of(const std::string& commit) const;
    /// The merge base of the commit and HEAD. Returns nothing if there is none, or if the clone is shallow and the true
    /// merge base could be among the missing commits.
    std::optional<std::string> merge_base(const std::string& commit) const;

    /// A shell command that fetches the target, and the history between it and HEAD.
    std::string fetch_command(const BaseTarget& target) const;
    /// A shell command that fetches every branch and learns which is the default.
    std::string fetch_default_branch_command() const;
    /// A shell command that fetches just enough history to get the commit's parents.
    std::string fetch_parents_command(const std::string& commit) const;

private:
    /// The names of the remotes, with `origin` first.
    const Strings& remotes() const;
    std::optional<Tip> find_on_remotes(const std::string& branch) const;
    bool is_cut_after(const std::string& base, const std::string& commit) const;
    std::string fetch(const std::string& from, const Strings& what) const;

    const Repository& repository_;
    // Computed on first use, since each takes a git process and most runs need neither.
    mutable std::optional<Strings> remotes_;
    mutable std::optional<bool> shallow_;
};

}  // namespace covscope::git
