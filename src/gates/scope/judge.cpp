#include "gates/scope/judge.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "covscope/base/paths.hpp"
#include "covscope/sources/language.hpp"
#include "covscope/sources/places.hpp"

namespace covscope::gates {
namespace {

using sources::Code;

Judgement flagged(Status status, std::string reason, Rule rule, std::string message, const Cause& cause,
                  const Owners& owners) {
    return {status, std::move(reason),
            Finding{.rule = rule,
                    .message = std::move(message),
                    .component = owners.empty() ? "" : owners.front()->name,
                    .cause = cause.why,
                    .fix = cause.fix}};
}

Judgement uncertain(const std::string& path, const std::string& reason, const Owners& owners) {
    const std::string why = "it is " + (reason.empty() ? "not certain to hold code" : reason);
    return flagged(Status::uncertain, why, Rule::file_uncertain, path + " changed, and is in no report",
                   {why + ", so it may have no code in the measured build",
                    "if it has, add a report that measures it; if that cannot be, waive its path"},
                   owners);
}

/// Why the file is somebody else's work or a tool's, if it is.
std::optional<std::string> foreign_origin(const std::string& path, const sources::SourceFacts& facts) {
    using enum sources::Place::Kind;
    if (facts.generated) {
        return "it is generated code";
    }
    for (const auto& place : {sources::place_of_file(path), sources::place_of_file(file_name(path))}) {
        if (place && (place->kind == vendored || place->kind == generated)) {
            return "it is " + place->reason;
        }
    }
    return std::nullopt;
}

/// The mark by which this change takes the file's code out of the reports, if it adds one.
std::optional<Cause> new_exclusion(const sources::SourceFacts& facts, const Judge::Before& before) {
    if (!before || !(facts.excluded || facts.generated)) {
        return std::nullopt;
    }
    const std::optional<sources::SourceFacts> old = before();
    if (facts.generated) {
        const bool was_written_by_hand = old && !old->generated && old->code == Code::certain;
        return was_written_by_hand ? std::optional(Cause{"this change marks it as generated",
                                                         "remove that mark, or waive its path with a reason"})
                                   : std::nullopt;
    }
    return old && old->excluded
               ? std::nullopt
               : std::optional(Cause{"this change excludes its code from coverage",
                                     "remove that attribute or comment, or waive its path with a reason"});
}

/// By LF, CRLF or CR. Tools give an empty file a line 1.
int line_count(std::string_view text) {
    const auto breaks = std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'));
    return static_cast<int>(breaks) + (text.ends_with('\n') || text.ends_with('\r') ? 0 : 1);
}

}  // namespace

Judge::Judge(const Ledger& ledger, Causes& causes) : ledger_(ledger), scope_(ledger.scope()), causes_(causes) {
    for (const Component& component : ledger.components()) {
        unshipped_.insert(component.unshipped.begin(), component.unshipped.end());
    }
}

Judgement Judge::judge(const std::string& path, const Before& before) {
    const Owners& owners = ledger_.owners_of(path);
    const Owners required = those_that(owners, [](const Component& owner) { return owner.required; });
    Judgement judgement = !required.empty() ? of_required(path, required, before)
                          : owners.empty()  ? of_unowned(path)
                                            : of_exempt(path, owners);
    if (judgement.finding) {
        judgement.finding->where.path = path;
    }
    return with_waivers(path, std::move(judgement));
}

Judgement Judge::of_required(const std::string& path, const Owners& required, const Before& before) {
    const Owners measured = those_that(required, [&](const Component& owner) { return ledger_.is_measured(owner); });
    if (measured.empty()) {
        return of_ambiguous(path, required).value_or(of_unmeasured(path, required));
    }
    if (path == measured.front()->manifest) {
        return {Status::not_source, "it is the manifest of a measured component"};
    }
    if (scope_.evidence.files.contains(path)) {
        return of_reported(path);
    }
    return of_missing(path, measured, before);
}

Judgement Judge::of_reported(const std::string& path) {
    const Evidence& evidence = scope_.evidence;
    const Mention& furthest = *std::ranges::max_element(evidence.files.at(path).mentions, {}, &Mention::last_line);
    const int lines = line_count(scope_.index.tree().read(path).value_or(""));
    // Kotlin numbers the lines of inlined functions on from the end of the file that calls them.
    if (furthest.last_line <= lines || scope_.index.facts(path).renumbered || extension_of(path) == ".kt") {
        return {Status::measured, "a report holds its lines"};
    }
    return flagged(Status::not_measured, "a report has a line past its end", Rule::stale_report,
                   fmt::format("{} has {}, but a report has its line {}", path,
                               counted(static_cast<std::size_t>(lines), "line"), furthest.last_line),
                   {evidence.reports[furthest.report].row.path + " was made from another version of the file",
                    "delete old reports, and run coverage on this revision"},
                   ledger_.owners_of(path));
}

Judgement Judge::of_unmeasured(const std::string& path, const Owners& required) {
    // An owner with a waiver is not the one to name.
    Owners blamed = those_that(required, [&](const Component& owner) { return !scope_.waivers.for_component(owner); });
    blamed = blamed.empty() ? required : blamed;
    const Strings names = names_of(blamed);
    const std::string reason = fmt::format("{} {} 0 classes in {}", listed(names), names.size() == 1 ? "has" : "have",
                                           counted(scope_.evidence.reports.size(), "report"));
    Judgement judgement = flagged(Status::not_measured, reason, Rule::component_not_measured,
                                  path + " changed, but " + reason, causes_.of_component(*blamed.front()), blamed);
    judgement.blamed = std::move(blamed);
    return judgement;
}

Judgement Judge::of_missing(const std::string& path, const Owners& measured, const Before& before) {
    const bool compiled = std::ranges::any_of(measured, [&](const Component* owner) { return compiles(*owner, path); });
    const sources::SourceFacts& facts = compiled ? scope_.index.source_facts(path) : scope_.index.facts(path);
    if (facts.code == Code::none) {
        return compiled ? Judgement{Status::no_code, "it holds nothing to execute"}
                        : Judgement{Status::not_source, "it is a resource of a measured component"};
    }
    const std::string message =
        fmt::format("{} changed and holds code, but is in no report, though {} is", path, measured.front()->name);
    if (const auto exclusion = new_exclusion(facts, before)) {
        return flagged(Status::not_measured, exclusion->why, Rule::file_not_measured, message, *exclusion, measured);
    }
    if (auto origin = foreign_origin(path, facts)) {
        return {Status::not_shipped, std::move(*origin)};
    }
    if (auto ambiguous = of_ambiguous(path, measured)) {
        return std::move(*ambiguous);
    }
    const Owners builders =
        those_that(measured, [&](const Component& owner) { return !owner.conditional.contains(path); });
    if (builders.empty()) {
        return uncertain(path, measured.front()->conditional.at(path), measured);
    }
    if (facts.code == Code::certain) {
        return flagged(Status::not_measured, "it holds code and is in no report", Rule::file_not_measured, message,
                       causes_.of_file(*builders.front(), path), builders);
    }
    if (!facts.excluded && scope_.evidence.listed_empty.contains(path)) {
        return {Status::no_code, "a report lists it with no lines"};
    }
    return uncertain(path, facts.reason, measured);
}

Judgement Judge::of_exempt(const std::string& path, const Owners& owners) {
    const Owners shipped = those_that(owners, [](const Component& owner) { return owner.role == Role::shipped; });
    const Component& owner = *(shipped.empty() ? owners : shipped).front();
    const std::string belongs = fmt::format("it belongs to {}, which has the role {}", owner.name, name_of(owner.role));
    if (!compiles(owner, path)) {
        return {shipped.empty() && owner.role != Role::none ? Status::not_shipped : Status::not_source, belongs};
    }
    if (!shipped.empty()) {
        return scope_.evidence.files.contains(path) ? of_reported(path) : of_missing_unrequired(path, shipped);
    }
    if (!std::ranges::all_of(owners, &Component::weakly_exempt)) {
        return {Status::not_shipped, belongs};
    }
    return flagged(Status::not_shipped, belongs, Rule::weak_exemption,
                   fmt::format("{} changed, and {} is exempt only by its name or folder", path, owner.name),
                   {owner.reason, fmt::format("state its role in covscope.toml: [[component]] with name = \"{}\" and "
                                              "role = \"{}\" or \"shipped\"",
                                              owner.name, name_of(owner.role))},
                   owners);
}

/// A shipped component is not required when all that it has is declarations, generated or built elsewhere.
Judgement Judge::of_missing_unrequired(const std::string& path, const Owners& shipped) {
    const sources::SourceFacts& facts = scope_.index.facts(path);
    if (facts.code == Code::none) {
        return {Status::no_code, "it holds nothing to execute"};
    }
    if (auto origin = foreign_origin(path, facts)) {
        return {Status::not_shipped, std::move(*origin)};
    }
    const auto condition = shipped.front()->conditional.find(path);
    return uncertain(path, condition != shipped.front()->conditional.end() ? condition->second : facts.reason, shipped);
}

Judgement Judge::of_unowned(const std::string& path) {
    if (const auto known = unshipped_.find(path); known != unshipped_.end()) {
        return {Status::not_shipped, fmt::format("it is {}", known->second)};
    }
    const bool in_report = scope_.evidence.files.contains(path);
    if (sources::language_of(path) == nullptr && !in_report) {
        return {Status::not_source, "it is not in a programming language"};
    }
    if (const auto place = sources::place_of_file(path)) {
        return {Status::not_shipped, "it is " + place->reason};
    }
    return in_report ? of_reported(path) : of_stray_code(path);
}

Judgement Judge::of_stray_code(const std::string& path) {
    const sources::SourceFacts& facts = scope_.index.facts(path);
    if (facts.code == Code::none) {
        return {Status::no_code, "it holds nothing to execute"};
    }
    if (facts.generated) {
        return {Status::not_shipped, "it is generated code"};
    }
    if (auto ambiguous = of_ambiguous(path, {})) {
        return std::move(*ambiguous);
    }
    if (facts.code == Code::maybe && !facts.excluded) {
        return uncertain(path, facts.reason, {});
    }
    Judgement judgement = flagged(Status::not_measured, "it has no component and is in no report", Rule::unowned_source,
                                  path + " changed and holds code, but has no component and is in no report",
                                  causes_.of_unowned(path), {});
    if (const sources::Language& language = *sources::language_of(path);
        language.interpreted && !is_used(language.family)) {
        judgement.status = Status::uncertain;
        judgement.finding->level = Level::warning;
    }
    return judgement;
}

std::optional<Judgement> Judge::of_ambiguous(const std::string& path, const Owners& owners) const {
    const auto ambiguity = scope_.evidence.ambiguous.find(path);
    if (ambiguity == scope_.evidence.ambiguous.end()) {
        return std::nullopt;
    }
    return flagged(Status::not_measured, "its only evidence is a path that fits several files", Rule::ambiguous_path,
                   path + " changed, and its only evidence is a path that fits several files",
                   ambiguity_cause(scope_.evidence, ambiguity->second), owners);
}

Judgement Judge::with_waivers(const std::string& path, Judgement judgement) const {
    if (!judgement.finding) {
        return judgement;
    }
    const Waiver* waiver = scope_.waivers.for_path(path);
    if (waiver == nullptr && !judgement.blamed.empty()) {
        waiver = scope_.waivers.for_component(*judgement.blamed.front());
    }
    if (waiver != nullptr && judgement.status != Status::not_shipped) {
        judgement.status = Status::waived;
    }
    judgement.finding = waived(std::move(*judgement.finding), waiver);
    return judgement;
}

/// Whether a shipped component or a report has a file of this family of languages.
bool Judge::is_used(std::string_view family) {
    if (!families_used_) {
        const auto add = [&](const std::string& path) {
            if (const sources::Language* language = sources::language_of(path)) {
                families_used_->insert(language->family);
            }
        };
        families_used_.emplace();
        for (const Component& component : ledger_.components()) {
            if (component.role == Role::shipped) {
                std::ranges::for_each(component.sources, add);
            }
        }
        for (const auto& file : scope_.evidence.files) {
            add(file.first);
        }
    }
    return families_used_->contains(family);
}

}  // namespace covscope::gates
