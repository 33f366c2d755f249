#include "coverage/exits.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "coverage/rulings.hpp"

namespace covscope::coverage {
namespace {

bool is_conventional(const Claim& claim) {
    return claim.basis == Basis::convention && claim.role != Role::none && claim.role < Role::vendored;
}

class ExitSurvey {
public:
    ExitSurvey(const Ownership& ownership, const Comparison& comparison,
               const std::vector<NarrowedDeclaration>& narrowed)
        : ownership_(ownership), scope_(ownership.scope()), comparison_(comparison), narrowed_(narrowed) {}

    void add(const Component& old, const std::string& old_path) {
        const ChangedFile* change = comparison_.change_from(old_path);
        const std::string* path = scope_.index.tree().find(change != nullptr ? change->path : old_path);
        if (path == nullptr || (change != nullptr && change->kind == ChangeKind::deleted) || seen_.contains(path)) {
            return;
        }
        const Owners& owners = ownership_.owners_of(*path);
        const auto* owner = first_that(owners, [](const Component* one) { return one->role == Role::shipped; });
        if (owner != nullptr && change == nullptr && scope_.evidence.holds(*path)) {
            return;
        }
        const FileAtBase at_base{old_path, &old};
        std::optional<Exit> exit;
        if (owner == nullptr) {
            exit = as_exempt(at_base, *path);
        } else if (change != nullptr || !comparison_.is_built_alike(*path, old, **owner)) {
            exit = as_unreported(at_base, *path, **owner);
        } else if (comparison_.changes_more_than_sources()) {
            exit = as_filtered(at_base, *path, **owner);
        }
        if (exit && comparison_.had_to_measure(at_base) && scope_.index.facts(*path).code != sources::Code::none) {
            seen_.insert(path);
            exit->path = *path;
            exit->at_base = at_base;
            exits.push_back(std::move(*exit));
        }
    }

    std::vector<Exit> exits;

private:
    /// The file is no longer in any shipped component. This explains why it stopped being required, or returns nothing
    /// if that need not be reported.
    std::optional<Exit> as_exempt(const FileAtBase& old, const std::string& path) {
        const Owners& owners = ownership_.owners_of(path);
        const auto by_place = scope_.policy.exemption_of(path);
        if (owners.empty() && !by_place) {
            return scope_.evidence.holds(path) || is_narrowed(*old.owner, {})
                       ? std::nullopt
                       : std::optional(Exit{.kind = Exit::Kind::no_longer_built,
                                            .why = "no manifest lists it now",
                                            .is_in_the_open = true});
        }
        const Component* owner = owners.empty() ? nullptr : owners.front();
        const Claim claim = owner != nullptr ? Claim{owner->role, owner->basis, "", owner->decided_at} : *by_place;
        const bool lost_override = old.owner->basis == Basis::configured && !is_still_configured(*old.owner);
        const bool is_in_the_open = claim.basis == Basis::configured || lost_override || is_conventional(claim) ||
                                    (path != old.path && by_place && is_conventional(*by_place));
        if (is_in_the_open && is_narrowed(*old.owner, claim.basis == Basis::configured ? claim.where : Location{})) {
            return std::nullopt;
        }
        const std::string why = owner != nullptr ? fmt::format("{} has the role {} now: {}", owner->name,
                                                               name_of(owner->role), owner->reason)
                                                 : "it is " + claim.reason;
        return Exit{.why = (lost_override ? "covscope.toml no longer says that it ships, and " : "") + why,
                    .is_in_the_open = is_in_the_open};
    }

    /// Whether a `[[component]]` table exempts more code than it did at the base. Two tables are checked: the one for
    /// the component `old`, and the one at the location `table`.
    bool is_narrowed(const Component& old, const Location& table) const {
        return std::ranges::any_of(
            narrowed_, [&](const NarrowedDeclaration& one) { return one.where == table || one.name == old.name; });
    }

    bool is_still_configured(const Component& old) const {
        return std::ranges::any_of(ownership_.components(), [&](const Component& one) {
            return one.basis == Basis::configured && one.key() == old.key();
        });
    }

    /// The file still ships. If it stopped being required or measured, this explains why, and otherwise returns
    /// nothing. `owner` is the first shipped component that has the file.
    std::optional<Exit> as_unreported(const FileAtBase& old, const std::string& path, const Component& owner) {
        if (const auto origin = scope_.policy.foreign_origin(owner, path)) {
            return Exit{.why = "it is " + origin->reason};
        }
        const sources::SourceFacts& facts = scope_.index.facts(path);
        if (facts.code == sources::Code::none || !scope_.mentions_of(path).empty()) {
            return std::nullopt;
        }
        const bool is_conditional = std::ranges::all_of(ownership_.owners_of(path), [&](const Component* one) {
            return one->role != Role::shipped || one->condition_on(path) != nullptr;
        });
        if (is_conditional || facts.excluded || (facts.conditional && !scope_.index.is_certain_in(owner, path))) {
            const std::string& reason = is_conditional ? owner.condition_on(path)->reason : facts.reason;
            return Exit{.kind = Exit::Kind::made_conditional, .why = "it is " + reason + ", and no report holds it"};
        }
        return as_filtered(old, path, owner);
    }

    std::optional<Exit> as_filtered(const FileAtBase& old, const std::string& path, const Component& owner) {
        // If the reports lack the whole component, the component gets the finding, and its files do not.
        if (!ownership_.is_measured(owner) || !comparison_.had_to_measure(old) || !scope_.mentions_of(path).empty()) {
            return std::nullopt;
        }
        const Ruling ruling = joint_ruling(scope_.filters(), owner, path);
        if (!ruling.drops() || joint_ruling(comparison_.base().filters(), *old.owner, old.path).drops()) {
            return std::nullopt;
        }
        return Exit{.kind = Exit::Kind::filtered, .why = ruling.cause().why, .fix = ruling.fix};
    }

    const Ownership& ownership_;
    const Scope& scope_;
    const Comparison& comparison_;
    const std::vector<NarrowedDeclaration>& narrowed_;
    std::set<const std::string*> seen_;
};

}  // namespace

std::vector<Exit> exits_of(const Ownership& ownership, const Comparison& comparison,
                           const std::vector<NarrowedDeclaration>& narrowed) {
    ExitSurvey survey(ownership, comparison, narrowed);
    for (const Component& old : comparison.base().discovery.components) {
        if (old.required && ownership.scope().job.selects(old)) {
            std::ranges::for_each(old.sources, [&](const std::string& path) { survey.add(old, path); });
        }
    }
    return std::move(survey.exits);
}

}  // namespace covscope::coverage
