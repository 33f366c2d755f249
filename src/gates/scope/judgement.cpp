#include "gates/scope/judgement.hpp"

#include <utility>

#include <fmt/core.h>

#include "gates/scope/causes.hpp"

namespace covscope::gates {

Judgement flagged(Status status, std::string reason, Rule rule, std::string message, const Cause& cause,
                  const Owners& owners) {
    return {status, std::move(reason),
            Finding{.rule = rule,
                    .message = std::move(message),
                    .component = owners.empty() ? "" : owners.front()->name,
                    .cause = cause.why,
                    .fix = cause.fix,
                    .filter = cause.filter}};
}

const Mentions& mentions_of(const Scope& scope, const std::string& path) {
    for (const std::string& other : scope.evidence.holds(path) ? Strings{} : scope.same_files(path)) {
        if (scope.evidence.holds(other)) {
            return scope.evidence.files[other];
        }
    }
    return scope.evidence.files[path];
}

Judgement in_a_report() {
    return {Status::measured, "a report holds its lines"};
}

Judgement without_code() {
    return {Status::no_code, "it holds nothing to execute"};
}

Judgement uncertain(const std::string& path, const std::string& reason, const Owners& owners) {
    const std::string why = "it is " + reason;
    return flagged(Status::uncertain, why, Rule::file_uncertain, path + " changed, and is in no report",
                   {why + ", so it may have no code in the measured build",
                    "if it has, add a report that measures it; if that cannot be, waive its path"},
                   owners);
}

Judgement exempt(const Scope& scope, const std::string& path, const Claim& claim) {
    const std::string reason = "it is " + claim.reason;
    if (claim.basis != Basis::guess || scope.index.facts(path).code == sources::Code::none ||
        scope.index.facts(path).generated) {
        return {Status::not_shipped, reason};
    }
    if (scope.evidence.holds(path)) {
        return in_a_report();
    }
    const Component* holder = scope.policy.holder_of(path);
    const std::string how = holder != nullptr
                                ? fmt::format("add it to 'exclude' in a [[component]] with name = \"{}\"", holder->name)
                                : "declare it in a [[component]] with a name, sources and role";
    return flagged(Status::not_shipped, reason, Rule::weak_exemption, path + " changed, and is exempt only by a guess",
                   {reason + ", and no shipped code was seen to use it",
                    "if it ships, measure it; if not, " + how + " in covscope.toml"},
                   holder != nullptr ? Owners{holder} : Owners{});
}

Cause guessed_role(const Component& component) {
    return {component.reason,
            fmt::format(
                "state its role in covscope.toml: [[component]] with name = \"{}\" and role = \"{}\" or \"shipped\"",
                component.name, name_of(component.role))};
}

std::optional<Judgement> ambiguous(const Evidence& evidence, const std::string& path, const Owners& owners) {
    const auto ambiguity = evidence.ambiguous.find(path);
    if (ambiguity == evidence.ambiguous.end() || evidence.holds(path)) {
        return std::nullopt;
    }
    const std::string reason = "its only evidence is a path that fits several files";
    return flagged(Status::not_measured, reason, Rule::ambiguous_path, path + " changed, and " + reason,
                   ambiguity_cause(evidence, ambiguity->second), owners);
}

}  // namespace covscope::gates
