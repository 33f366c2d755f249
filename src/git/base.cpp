#include "git/base.hpp"

#include <utility>
#include <vector>

#include <fmt/core.h>

#include "covscope/base/error.hpp"
#include "git/history.hpp"
#include "git/services.hpp"

namespace covscope::git {
namespace {

class BaseFinder {
public:
    explicit BaseFinder(const Repository& repository)
        : repository_(repository), history_(repository), service_(current_service()) {}

    Base requested(const std::string& revision) const {
        if (revision.find_first_not_of('0') == std::string::npos) {
            throw Error(Error::Kind::base, fmt::format("--base {} names no commit", excerpt(revision)),
                        "leave --base out, and covscope takes the base from the CI service or the default branch");
        }
        return first_of({{BaseTarget::Kind::revision, revision, "--base"}});
    }

    Base inferred(const std::string& head, const std::string& default_branch) const {
        const CiBuild build = service_ != nullptr ? service_->read() : CiBuild{};
        if (head == build.commit_without_change) {
            throw Error(Error::Kind::base,
                        "this pull_request_target checkout does not contain the pull request's changes",
                        "run the tests and covscope on the pull_request event");
        }
        if (auto base = of_trial_merge(build.trial_merge, head)) {
            return *base;
        }
        return build.targets.empty() ? of_branch(build, head, default_branch) : first_of(build.targets);
    }

private:
    /// CI services often build a pull request as a trial merge into its target branch. If HEAD is such a merge, returns
    /// its first parent as the base. Having two parents is not proof, since the branch's own last commit may be a
    /// merge. So HEAD or its second parent must also be the commit that the service names.
    std::optional<Base> of_trial_merge(const TrialMerge& trial, const std::string& head) const {
        if (trial.merge.empty() && trial.second_parent.empty()) {
            return std::nullopt;
        }
        const Strings parents = history_.parents_of(head);
        if (parents.size() != 2 || (head != trial.merge && parents[1] != trial.second_parent)) {
            return std::nullopt;
        }
        const std::string origin = fmt::format("the trial merge of {}", service_->name);
        if (!repository_.commit_of(parents[0])) {
            throw Error(Error::Kind::base, fmt::format("this shallow clone lacks the first parent of {}", origin),
                        remedy(history_.fetch_parents_command(head)));
        }
        return Base{.commit = parents[0], .name = "HEAD^1", .origin = origin};
    }

    /// Finds the base when CI builds a branch. The base is usually the branch's previous tip. If the clone lacks that
    /// commit, as after a force push, the whole branch is compared with the default branch.
    Base of_branch(const CiBuild& build, const std::string& head, const std::string& default_branch) const {
        if (build.branch_start) {
            return first_of({*build.branch_start});
        }
        const std::optional<BaseTarget> trunk = history_.default_branch(build, default_branch);
        const bool on_trunk = !trunk || build.branch.empty() || build.branch == trunk->name;
        // In a rebuild, the last successful build's commit is HEAD itself. Comparing HEAD with itself would show no
        // change, so another base is needed.
        const bool is_rebuild = build.previous_tip && build.previous_tip->name == head;
        if (is_rebuild && on_trunk) {
            return first_of({{BaseTarget::Kind::revision, "HEAD^1", "a rebuild of " + build.previous_tip->origin}});
        }
        if (build.previous_tip && !is_rebuild) {
            return on_trunk ? first_of({*build.previous_tip}) : first_of({*build.previous_tip, *trunk});
        }
        if (!trunk) {
            throw Error(Error::Kind::base, "no base was given, and this clone has no default branch, main or master",
                        "set default_branch in covscope.toml, or " + remedy(history_.fetch_default_branch_command()));
        }
        return first_of({*trunk});
    }

    /// Takes the first of `targets` that exists in the clone, and returns its merge base with HEAD.
    Base first_of(const std::vector<BaseTarget>& targets) const {
        for (const BaseTarget& target : targets) {
            if (const auto tip = history_.find(target)) {
                return {.commit = merge_base(target, *tip), .name = tip->name, .origin = target.origin};
            }
        }
        throw missing(targets[0]);
    }

    std::string merge_base(const BaseTarget& target, const Tip& tip) const {
        if (auto commit = history_.merge_base(tip.commit)) {
            return *commit;
        }
        const std::string base = fmt::format("{} (from {})", tip.name, target.origin);
        if (history_.is_shallow()) {
            throw Error(Error::Kind::base, "this clone is too shallow to tell where HEAD branched from " + base,
                        remedy(history_.fetch_command(target)));
        }
        throw Error(Error::Kind::base, "HEAD has no history in common with " + base,
                    "pass --base with the branch that this work started from");
    }

    Error missing(const BaseTarget& target) const {
        std::string message = fmt::format("the base {} (from {}) is not in this {}clone", target.name, target.origin,
                                          history_.is_shallow() ? "shallow " : "");
        if (target.kind == BaseTarget::Kind::revision) {
            if (const auto meant = nearest(target.name, history_.branches())) {
                message += fmt::format("; did you mean {}?", *meant);
            }
        }
        return {Error::Kind::base, message, remedy(history_.fetch_command(target))};
    }

    /// Builds the advice to show when the clone lacks the base. The fetch command comes last, so that users can copy it
    /// up to the end of the line.
    std::string remedy(const std::string& fetch_command) const {
        const std::string setting =
            service_ != nullptr && history_.is_shallow() ? fmt::format("{}, or ", service_->full_history) : "";
        if (history_.remote().empty()) {
            return setting + "pass --base with a branch or commit of this repository";
        }
        return setting + "run: " + fetch_command;
    }

    const Repository& repository_;
    History history_;
    const CiService* service_;
};

/// The commit of HEAD. Throws Error if the branch has none yet.
std::string required_head(const Repository& repository) {
    if (auto head = repository.commit_of("HEAD")) {
        return std::move(*head);
    }
    throw Error(Error::Kind::base, "this branch has no commit yet, so there is no base to compare with",
                "commit first, or list the changed files with --files-from");
}

}  // namespace

Base find_base(const Repository& repository, const std::optional<std::string>& requested,
               const std::string& default_branch) {
    const BaseFinder finder(repository);
    if (!requested) {
        return finder.inferred(required_head(repository), default_branch);
    }
    try {
        return finder.requested(*requested);
    } catch (const Error&) {
        // If the branch has no commit yet, throw that error instead, since it is the real cause. Checking only after a
        // failure saves a git call in the normal case.
        required_head(repository);
        throw;
    }
}

}  // namespace covscope::git
