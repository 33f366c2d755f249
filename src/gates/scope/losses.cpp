#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "gates/rulings.hpp"
#include "gates/scope/parts.hpp"

namespace covscope::gates {
namespace {

/// Past this many files with one cause, they share a finding.
constexpr std::size_t most_single_losses = 3;

/// How a file has left the gate.
struct Exit {
    /// Reads on after "this change": "exempts", "makes the filters drop".
    std::string verb;
    Cause cause;
    /// A reviewer sees it for what it is.
    bool in_the_open = false;
    /// The setting in `covscope.toml` that does it.
    Location setting;
};

constexpr const char* undo_it =
    "undo that or delete the code; if it is meant, state its role or a waiver in covscope.toml";
constexpr const char* have_it_reviewed = "have a reviewer agree to it; the warning ends once it is merged";

class BaseComparison {
public:
    BaseComparison(const Ownership& ownership, const Review& review, Result& result)
        : ownership_(ownership), scope_(ownership.scope()), past_(*review.past), result_(result) {
        for (const ChangedFile& file : review.change) {
            by_old_path_.emplace(file.old_path, &file);
        }
    }

    void run() {
        if (!past_.may_differ()) {
            compare_changed_files();
        } else if ((before_ = past_.policy()) != nullptr) {
            for (const Component& old : before_->discovery().components) {
                if (old.required) {
                    std::ranges::for_each(old.sources, [&](const std::string& path) { compare(old, path); });
                }
            }
        }
        for (const auto& [key, group] : exits_) {
            report(group);
        }
    }

private:
    struct Group {
        const Component* old = nullptr;
        Exit exit;
        Strings paths;
    };

    /// With the same roles and filters as at the base, only a file's own text can have taken it out.
    void compare_changed_files() {
        for (const auto& [path, file] : by_old_path_) {
            for (const Component* owner : ownership_.owners_of(file->path)) {
                if (owner->role == Role::shipped && !path.empty() && file->path != owner->manifest) {
                    compare(*owner, file->path);
                }
            }
        }
    }

    void compare(const Component& old, const std::string& old_path) {
        const auto changed = by_old_path_.find(old_path);
        const ChangedFile* file = changed != by_old_path_.end() ? changed->second : nullptr;
        const std::string& path = file != nullptr ? file->path : old_path;
        if (!scope_.index.tree().has(path) || seen_.contains(path) || old.condition_on(old_path) != nullptr ||
            !scope_.job.selects(old)) {
            return;
        }
        const Owners shipped =
            those_that(ownership_.owners_of(path), [](const Component* one) { return one->role == Role::shipped; });
        auto exit = shipped.empty() ? as_exempt(old, path, path != old_path)
                                    : as_unreported(old, old_path, path, shipped, file != nullptr);
        if (exit && was_certain(old, old_path) && scope_.index.facts(path).code != sources::Code::none &&
            !is_reported(old, path, *exit)) {
            seen_.insert(path);
            Group& group = exits_[{old.key(), exit->verb, exit->cause.why, waiver_for(old, path)}];
            group.old = &old;
            group.exit = std::move(*exit);
            group.paths.push_back(path);
        }
    }

    bool was_certain(const Component& old, const std::string& old_path) {
        const sources::SourceFacts& facts = past_.index().facts(old_path);
        return facts.is_certain_on(old.platforms) && !facts.generated &&
               (before_ == nullptr || !before_->foreign_origin(old, old_path));
    }

    /// For a file that no shipped component has any more.
    std::optional<Exit> as_exempt(const Component& old, const std::string& path, bool moved) {
        const Owners& owners = ownership_.owners_of(path);
        const auto by_place = scope_.policy.exemption_of(path);
        if (owners.empty() && !by_place) {
            return scope_.evidence.holds(path)
                       ? std::nullopt
                       : std::optional(Exit{"no longer builds",
                                            {"no manifest lists it now", "delete it, or have a reviewer agree to it"},
                                            true});
        }
        const Component* owner = owners.empty() ? nullptr : owners.front();
        const Claim claim = owner != nullptr ? Claim{owner->role, owner->basis, "", owner->decided_at} : *by_place;
        const std::string why = owner != nullptr ? fmt::format("{} has the role {} now: {}", owner->name,
                                                               name_of(owner->role), owner->reason)
                                                 : "it is " + claim.reason;
        const auto is_conventional = [](const Claim& one) {
            return one.basis == Basis::convention && one.role != Role::none && one.role < Role::vendored;
        };
        const bool lost_override = old.basis == Basis::configured && !still_configured(old);
        const bool in_the_open = claim.basis == Basis::configured || lost_override || is_conventional(claim) ||
                                 (moved && by_place && is_conventional(*by_place));
        return Exit{"exempts",
                    {(lost_override ? "covscope.toml no longer says that it ships, and " : "") + why,
                     in_the_open ? have_it_reviewed : undo_it},
                    in_the_open,
                    claim.basis == Basis::configured ? claim.where : Location{}};
    }

    bool still_configured(const Component& old) const {
        return std::ranges::any_of(ownership_.components(), [&](const Component& one) {
            return one.basis == Basis::configured && one.key() == old.key();
        });
    }

    /// For a file that still ships.
    std::optional<Exit> as_unreported(const Component& old, const std::string& old_path, const std::string& path,
                                      const Owners& owners, bool changed) {
        const bool held = scope_.evidence.holds(path);
        if (held && !changed) {
            return std::nullopt;
        }
        const Component& owner = *owners.front();
        // With no second discovery, a file's place is as it was, and only its header can be new.
        if (const auto origin = scope_.policy.foreign_origin(owner, path)) {
            return before_ != nullptr || scope_.index.facts(path).generated
                       ? std::optional(Exit{"exempts", {"it is " + origin->reason, undo_it}})
                       : std::nullopt;
        }
        if (held || !mentions_of(scope_, path).empty()) {
            return std::nullopt;
        }
        const sources::SourceFacts& facts = scope_.index.facts(path);
        const bool all_conditional =
            std::ranges::all_of(owners, [&](const Component* one) { return one->condition_on(path) != nullptr; });
        if (all_conditional || facts.excluded || (facts.conditional && !facts.is_certain_on(owner.platforms))) {
            const std::string& reason = all_conditional ? owner.condition_on(path)->reason : facts.reason;
            return Exit{"takes out of the measured build",
                        {"it is " + reason + ", and no report holds it",
                         "add a report from a build that holds it, undo that, or waive its path"}};
        }
        // For a component that the reports lack as a whole, `component-absent` speaks.
        if (before_ == nullptr || !ownership_.is_measured(owner)) {
            return std::nullopt;
        }
        const Ruling ruling = joint_ruling(scope_.filters(), owner, path);
        const bool is_new = ruling.drops() && !joint_ruling(past_.filters(), old, old_path).drops();
        return is_new ? std::optional(Exit{"makes the filters drop", ruling.cause()}) : std::nullopt;
    }

    /// Whether another rule has said so already.
    bool is_reported(const Component& old, const std::string& path, const Exit& exit) const {
        return std::ranges::any_of(result_.findings, [&](const Finding& finding) {
            const bool fails_it = finding.rule == Rule::file_not_measured || finding.rule == Rule::unowned_source;
            return (fails_it && finding.where.path == path) ||
                   (finding.rule == Rule::scope_narrowed && exit.in_the_open &&
                    (finding.where == exit.setting || finding.component == old.name));
        });
    }

    const Waiver* waiver_for(const Component& old, const std::string& path) const {
        const Waiver* waiver = scope_.waivers.for_path(path);
        return waiver != nullptr ? waiver : scope_.waivers.for_component(old);
    }

    void report(const Group& group) {
        const bool together = group.paths.size() > most_single_losses;
        for (const std::string& path : together ? Strings{group.paths.front()} : group.paths) {
            const std::string subject = together ? fmt::format("{} of {}: {}", counted(group.paths.size(), "file"),
                                                               group.old->name, listed(group.paths))
                                                 : path;
            const Rule rule = group.exit.in_the_open ? Rule::scope_narrowed : Rule::scope_lost;
            result_.findings.push_back(waived(
                {.rule = rule,
                 .message = fmt::format("this change {} code that had to be measured: {}", group.exit.verb, subject),
                 .where = {path},
                 .component = group.old->name,
                 .cause = group.exit.cause.why,
                 .fix = group.exit.cause.fix},
                waiver_for(*group.old, path)));
        }
        if (!group.exit.in_the_open) {
            overrule_statuses(group.paths,
                              result_.findings.back().level == Level::error ? Status::not_measured : Status::waived);
        }
    }

    /// The loss says all that a warning about the same file would.
    void overrule_statuses(Strings paths, Status status) {
        std::ranges::sort(paths);
        for (FileRow& row : result_.files) {
            row.status = std::ranges::binary_search(paths, row.path) ? status : row.status;
        }
        std::erase_if(result_.findings, [&](const Finding& finding) {
            return (finding.rule == Rule::weak_exemption || finding.rule == Rule::file_uncertain) &&
                   std::ranges::binary_search(paths, finding.where.path);
        });
    }

    const Ownership& ownership_;
    const Scope& scope_;
    Past& past_;
    Result& result_;
    /// Null while the base's decisions are taken to be today's.
    shipping::Policy* before_ = nullptr;
    std::map<std::string_view, const ChangedFile*> by_old_path_;
    std::set<std::string> seen_;
    std::map<std::tuple<std::string, std::string, std::string, const Waiver*>, Group> exits_;
};

}  // namespace

void compare_with_base(const Ownership& ownership, const Review& review, Result& result) {
    if (review.past != nullptr) {
        BaseComparison(ownership, review, result).run();
    }
}

}  // namespace covscope::gates
