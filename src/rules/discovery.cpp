#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "rules/coverage.hpp"

namespace covscope::rules {
namespace {

Cause why_nothing_ships(const Discovery& discovery) {
    if (!discovery.gaps.empty()) {
        const Gap& gap = discovery.gaps.front();
        return {gap.where.text() + ": " + gap.cause.why, gap.cause.fix};
    }
    if (discovery.components.empty()) {
        return {"git tracks no manifest that has sources, of a build system that covscope reads",
                "run `covscope init` after coverage, which declares a [[component]] from the report"};
    }
    const Component& first = discovery.components.front();
    return {
        fmt::format("none of the {} ships; {} has the role {} ({})", counted(discovery.components.size(), "component"),
                    first.name, name_of(first.role), first.reason),
        "give what ships role = \"shipped\" in a [[component]] table of covscope.toml"};
}

}  // namespace

Findings of_discovery(const Discovery& discovery) {
    Findings findings;
    const bool ships = std::ranges::count(discovery.components, Role::shipped, &Component::role) > 0;
    if (!ships) {
        const Cause cause = why_nothing_ships(discovery);
        findings.push_back({.rule = Rule::no_components,
                            .message = "no shipped component was found",
                            .cause = cause.why,
                            .fix = cause.fix});
    }
    // Each gap is a place where components may have been missed. If nothing ships, skip the first gap: the
    // `no-components` finding already gives it as its cause.
    for (std::size_t i = ships ? 0 : 1; i < discovery.gaps.size(); ++i) {
        const Gap& gap = discovery.gaps[i];
        findings.push_back({.rule = Rule::evaluation_incomplete,
                            .message = "some components of " + gap.where.text() + " may be missing",
                            .where = gap.where,
                            .cause = gap.cause.why,
                            .fix = gap.cause.fix});
    }
    return findings;
}

Findings of_selectors(const std::vector<coverage::UnmatchedSelector>& selectors) {
    return mapped(selectors, [](const coverage::UnmatchedSelector& selector) {
        return Finding{.rule = Rule::no_components,
                       .message = "--only " + excerpt(selector.text) + " selects no component",
                       .cause = "it is no component's name, build system, language or folder",
                       .fix = selector.likely.empty() ? "take one from what `covscope components` lists"
                                                      : "did you mean " + selector.likely + "?"};
    });
}

}  // namespace covscope::rules
