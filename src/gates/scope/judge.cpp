#include "gates/scope/judge.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "gates/scope/freshness.hpp"
#include "model/systems.hpp"

namespace covscope::gates {
namespace {

using sources::Code;

/// The mark by which this change takes the file's code out of the reports, if it adds one.
std::optional<Cause> new_exclusion(const sources::SourceFacts& facts, const Judge::Before& before) {
    if (!before.facts) {
        return std::nullopt;
    }
    if (facts.generated) {
        if (const auto old = before.facts(); old && !old->generated && old->code == Code::certain) {
            return Cause{"this change marks it as generated", "remove that mark, or waive its path with a reason"};
        }
    } else if (facts.excluded && !before.facts().value_or(sources::SourceFacts{}).excluded) {
        return Cause{"this change excludes its code from coverage",
                     "remove that attribute or comment, or waive its path with a reason"};
    }
    return std::nullopt;
}

Owners those_compiling(const Owners& owners, const std::string& path) {
    return those_that(owners, [&](const Component* owner) { return owner->compiles(path); });
}

Judgement dropped(std::string reason, std::string message, const Cause& cause, const Owners& owners) {
    Judgement judgement =
        flagged(Status::not_measured, std::move(reason), Rule::file_not_measured, std::move(message), cause, owners);
    judgement.blamed = owners;
    return judgement;
}

/// All that is wrong is that no report has this path.
bool is_only_unreported(const Judgement& judgement) {
    constexpr std::array rules{Rule::file_not_measured, Rule::file_uncertain, Rule::unowned_source};
    return judgement.finding && std::ranges::count(rules, judgement.finding->rule) > 0;
}

/// For a file whose owners are all tests, samples and the like.
Judgement of_exempt(const Scope& scope, const std::string& path, const Owners& owners) {
    const Owners compilers = those_compiling(owners, path);
    const Component& owner = *(compilers.empty() ? owners : compilers).front();
    const std::string belongs = fmt::format("it belongs to {}, which has the role {}", owner.name, name_of(owner.role));
    // A declared component's manifest is the configuration file, which is about the whole repository.
    if (compilers.empty() && (owner.role == Role::none || owner.system == BuildSystem::declared)) {
        return {Status::not_source, belongs};
    }
    const auto is_guess = [](const Component* one) { return one->basis == Basis::guess; };
    if (path == owner.manifest || !std::ranges::all_of(owners, is_guess) ||
        !scope.policy.needs_measuring(owner, path)) {
        return {Status::not_shipped, belongs};
    }
    Judgement judgement = flagged(Status::not_shipped, belongs, Rule::weak_exemption,
                                  fmt::format("{} changed, and {} is exempt only by a guess", path, owner.name),
                                  guessed_role(owner), {&owner});
    judgement.blamed = {&owner};
    return judgement;
}

}  // namespace

Judge::Judge(const Ownership& ownership, Causes& causes)
    : ownership_(ownership), scope_(ownership.scope()), causes_(causes), unowned_(scope_) {}

Judgement Judge::judge(const std::string& path, const Before& before) {
    const Owners& owners = ownership_.owners_of(path);
    const Owners required = those_that(owners, [](const Component* owner) { return owner->required; });
    Judgement judgement = !required.empty() ? of_required(path, required, before)
                          : owners.empty()  ? unowned_.judge(path)
                                            : of_unrequired(path, owners, before);
    if (is_only_unreported(judgement) && !mentions_of(scope_, path).empty()) {
        judgement = {Status::measured, "a report holds its lines under another path, through a symbolic link"};
    }
    if (judgement.status == Status::measured || (!judgement.finding && scope_.evidence.holds(path))) {
        judgement = of_held(path, required.empty() ? owners : required, before, std::move(judgement));
    }
    if (judgement.finding) {
        judgement.finding->where.path = path;
    }
    return with_waivers(path, std::move(judgement));
}

Judgement Judge::of_required(const std::string& path, const Owners& required, const Before& before) {
    const Owners measured =
        those_that(required, [&](const Component* owner) { return ownership_.is_measured(*owner); });
    if (measured.empty()) {
        return of_unmeasured(path, required);
    }
    if (path == measured.front()->manifest) {
        return {Status::not_source, "it is the manifest of a measured component"};
    }
    return scope_.evidence.holds(path) ? in_a_report() : of_missing(path, measured, before);
}

/// A shipped component is not required when all that it has is declarations or generated.
Judgement Judge::of_unrequired(const std::string& path, const Owners& owners, const Before& before) {
    const Owners shipped = those_that(owners, [](const Component* owner) { return owner->role == Role::shipped; });
    if (shipped.empty()) {
        return of_exempt(scope_, path, owners);
    }
    if (those_compiling(shipped, path).empty()) {
        return {Status::not_source, "it is no source of " + shipped.front()->name};
    }
    return scope_.evidence.holds(path) ? in_a_report() : of_missing(path, shipped, before);
}

Judgement Judge::of_unmeasured(const std::string& path, const Owners& required) {
    // An owner with a waiver is not the one to name.
    Owners blamed = those_that(required, [&](const Component* owner) { return !scope_.waivers.for_component(*owner); });
    blamed = blamed.empty() ? required : blamed;
    const Strings names = names_of(blamed);
    const std::string reason =
        fmt::format("{} {} {} in {}", listed(names), names.size() == 1 ? "has" : "have",
                    counted(0, info(blamed.front()->system).unit), counted(scope_.evidence.reports.size(), "report"));
    Judgement judgement =
        ambiguous(scope_.evidence, path, blamed)
            .value_or(flagged(Status::not_measured, reason, Rule::component_not_measured,
                              path + " changed, but " + reason, causes_.of_component(*blamed.front()), blamed));
    judgement.blamed = std::move(blamed);
    return judgement;
}

Judgement Judge::of_missing(const std::string& path, const Owners& owners, const Before& before) {
    const bool compiled = !those_compiling(owners, path).empty();
    const sources::SourceFacts& facts = compiled ? scope_.index.source_facts(path) : scope_.index.facts(path);
    if (facts.code == Code::none) {
        return compiled ? without_code() : Judgement{Status::not_source, "it is a resource of a measured component"};
    }
    const std::string message = path + " changed and holds code, but is in no report";
    if (const auto exclusion = new_exclusion(facts, before)) {
        return dropped(exclusion->why, message, *exclusion, owners);
    }
    if (const auto origin = scope_.policy.foreign_origin(*owners.front(), path)) {
        return {Status::not_shipped, "it is " + origin->reason};
    }
    if (auto judgement = ambiguous(scope_.evidence, path, owners)) {
        return std::move(*judgement);
    }
    const Owners builders =
        those_that(owners, [&](const Component* owner) { return owner->condition_on(path) == nullptr; });
    if (builders.empty()) {
        return uncertain(path, owners.front()->conditional.at(path).reason, owners);
    }
    if (facts.is_certain_on(builders.front()->platforms)) {
        return dropped("it holds code and is in no report",
                       fmt::format("{}, though {} is", message, builders.front()->name),
                       causes_.of_file(*builders.front(), path), builders);
    }
    if (!facts.excluded && !facts.has_bodies && scope_.evidence.listed_empty.contains(path)) {
        return {Status::no_code, "a report lists it with no lines"};
    }
    return uncertain(path, facts.reason, owners);
}

Judgement Judge::of_held(const std::string& path, const Owners& owners, const Before& before, Judgement judgement) {
    const Component* owner = owners.empty() ? nullptr : owners.front();
    const std::string text = scope_.index.tree().read(path).value_or("");
    MeasuredCode code{sources::outline(path, text), {}, owner != nullptr ? owner->platforms : on_linux};
    Freshness freshness = freshness_of(scope_, path, mentions_of(scope_, path), text, code.outline);
    if (freshness.finding && owner != nullptr) {
        freshness.finding->component = owner->name;
    }
    if (freshness.current.empty()) {
        return {Status::not_measured, "every report of it is of another version", freshness.finding};
    }
    // A test is looked at only for what it shows of its reports.
    if (judgement.status != Status::measured) {
        return judgement;
    }
    judgement.finding = std::move(freshness.finding);
    const sources::SourceFacts& facts = scope_.index.facts(path);
    if (facts.generated || (owner != nullptr && scope_.policy.foreign_origin(*owner, path))) {
        return judgement;
    }
    code.lines = lines_in(freshness.current);
    judgement.on_functions = judge_functions({path, text, owner, before.text}, code, causes_);
    judgement.code = std::move(code);
    waive_functions(owner, judgement);
    return judgement;
}

void Judge::waive_functions(const Component* owner, Judgement& judgement) const {
    Strings missing;
    for (Finding& finding : judgement.on_functions) {
        const Waiver* waiver = scope_.waivers.for_function(finding.where.path, finding.name);
        waiver = waiver != nullptr ? waiver : scope_.waivers.for_filter(finding.filter);
        waiver = waiver == nullptr && owner != nullptr ? scope_.waivers.for_component(*owner) : waiver;
        finding = waived(std::move(finding), waiver);
        if (finding.rule == Rule::function_not_measured) {
            missing.push_back(finding.name);
            judgement.status = std::min(judgement.status, waiver != nullptr ? Status::waived : Status::not_measured);
        }
    }
    if (!missing.empty()) {
        judgement.reason = "reports hold it, but no line of " + listed(missing);
    }
}

Judgement Judge::with_waivers(const std::string& path, Judgement judgement) const {
    if (!judgement.finding) {
        return judgement;
    }
    const Waiver* waiver = scope_.waivers.for_path(path);
    if (waiver == nullptr && !judgement.blamed.empty()) {
        waiver = scope_.waivers.for_component(*judgement.blamed.front());
    }
    judgement.waiver = waiver;
    if (waiver != nullptr && judgement.status != Status::not_shipped && judgement.finding->rule != Rule::old_report) {
        judgement.status = Status::waived;
    }
    judgement.finding = waived(std::move(*judgement.finding), waiver);
    return judgement;
}

}  // namespace covscope::gates
