#include "git/trigger.hpp"

#include "git/services.hpp"

namespace covscope::git {
namespace {

using TriggerKind = Trigger::Kind;

/// Used when no CI service names the branch. A detached HEAD counts as the default branch if it is that branch's tip.
TriggerKind kind_by_checkout(const Repository& repository, const std::string& trunk, bool is_at_its_tip) {
    if (const auto branch = repository.ask({"symbolic-ref", "--quiet", "HEAD"})) {
        return *branch == "refs/heads/" + trunk ? TriggerKind::default_branch : TriggerKind::branch;
    }
    if (is_at_its_tip) {
        return TriggerKind::default_branch;
    }
    return repository.ask({"describe", "--tags", "--exact-match", "HEAD"}) ? TriggerKind::tag : TriggerKind::branch;
}

}  // namespace

Trigger trigger_of(const Repository& repository, const std::string& default_branch) {
    const CiService* service = current_service();
    const CiBuild build = service != nullptr ? service->read() : CiBuild{};
    if (build.is_tag || build.is_scheduled) {
        return {build.is_tag ? TriggerKind::tag : TriggerKind::schedule};
    }
    // Check for a pull request before the branch's name, since a fork's branch may be named like the default branch.
    if (!build.targets.empty() || !build.trial_merge.merge.empty()) {
        return {TriggerKind::request};
    }
    const History history(repository);
    const std::optional<BaseTarget> trunk = history.default_branch(build, default_branch);
    const std::optional<std::string> head = repository.commit_of("HEAD");
    const std::optional<Tip> tip = trunk ? history.find(*trunk) : std::nullopt;
    TriggerKind kind = TriggerKind::branch;
    if (build.branch.empty()) {
        kind = kind_by_checkout(repository, trunk ? trunk->name : "", tip && tip->commit == head);
    } else if (trunk && build.branch == trunk->name && (build.branch_tip.empty() || build.branch_tip == head)) {
        kind = TriggerKind::default_branch;
    }
    const auto parting = kind == TriggerKind::branch && tip ? history.merge_base(tip->commit) : std::nullopt;
    if (!parting) {
        return {kind};
    }
    // A branch with no commits of its own counts as unchanged only in CI. Elsewhere it may have uncommitted changes to
    // audit.
    return parting == head && service != nullptr ? Trigger{TriggerKind::unchanged_branch} : Trigger{kind, tip};
}

}  // namespace covscope::git
