#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "gates/scope/parts.hpp"
#include "model/systems.hpp"

namespace covscope::gates {
namespace {

Presence presence_of(const Component& component, const Ownership& ownership) {
    if (!component.required) {
        return Presence::not_required;
    }
    if (!ownership.is_due(component)) {
        return Presence::out_of_scope;
    }
    if (ownership.is_measured(component)) {
        return Presence::measured;
    }
    return ownership.scope().waivers.for_all_of(component, ownership.scope().policy) != nullptr ? Presence::waived
                                                                                                : Presence::unmeasured;
}

Finding never_ran(const Component& component, const Measure& measure, bool changed, Waivers& waivers) {
    const bool is_fault = changed && component.has_tests;
    return waived({.rule = Rule::component_never_ran,
                   .level = is_fault ? Level::error : Level::warning,
                   .message = fmt::format("{} {}is measured, but none of its {} has a hit", component.name,
                                          is_fault ? "changed and " : "", counted(measure.lines, "line")),
                   .where = {component.manifest},
                   .component = component.name,
                   .cause = component.has_tests ? "it has tests of its own, and none that executes it ran"
                                                : "no test that ran executes it",
                   .fix = component.has_tests ? "check that its tests ran, and that no filter or skip stops them"
                                              : "add a test that does"},
                  waivers.for_component(component));
}

}  // namespace

Finding absence_of(const Component& component, const Ownership& ownership, Causes& causes) {
    const Cause& cause = causes.of_component(component);
    return waived({.rule = Rule::component_absent,
                   .message = fmt::format("{} has {} in {}", component.name, counted(0, info(component.system).unit),
                                          counted(ownership.scope().evidence.reports.size(), "report")),
                   .where = {component.manifest},
                   .component = component.name,
                   .cause = cause.why,
                   .fix = cause.fix,
                   .filter = cause.filter},
                  ownership.scope().waivers.for_all_of(component, ownership.scope().policy));
}

bool is_built_elsewhere(const Component& component, shipping::Policy& policy) {
    const auto has_code = [&](const auto& entry) { return policy.needs_measuring(component, entry.first); };
    return component.role == Role::shipped && !component.required &&
           std::ranges::any_of(component.conditional, has_code);
}

void list_measures(const Ownership& ownership, const ComponentSet& changed, Result& result) {
    const Scope& scope = ownership.scope();
    const bool anything_ran = std::ranges::any_of(scope.evidence.reports, &ReportFacts::has_hits) &&
                              std::ranges::count(result.findings, Rule::nothing_executed, &Finding::rule) == 0;
    std::size_t required = 0;
    std::size_t measured = 0;
    Measure held;
    std::string_view unit = "class";
    for (const Component& component : ownership.components()) {
        const Measure& measure = ownership.measure_of(component);
        ComponentRow& row = result.components.emplace_back(row_for(component));
        row.presence = presence_of(component, ownership);
        row.measured = measure;
        if (ownership.is_due(component)) {
            ++required;
            unit = unit == "class" ? info(component.system).unit : unit;
        }
        if (row.presence == Presence::measured) {
            ++measured;
            held.classes += measure.classes;
            held.files += measure.files;
            if (measure.lines_hit == 0 && anything_ran) {
                result.findings.push_back(never_ran(component, measure, changed.contains(&component), scope.waivers));
            }
        }
    }
    result.summary.push_back(fmt::format(
        "{} of {} {} in {} ({})", measured, counted(required, "required component"), measured == 1 ? "is" : "are",
        counted(scope.evidence.reports.size(), "report"),
        counted(unit == "class" && required > 0 ? held.classes : held.files, required > 0 ? unit : "file")));
    const Measure& total = ownership.total();
    if (total.lines > 0 && !scope.evidence.hides_hits()) {
        result.summary.push_back("tests run " + share_text(total.lines_hit, total.lines, "line"));
    }
}

std::string add_breakdown(const Counts& counts, Result& result) {
    std::string text;
    for (const auto& [name, count] : counts) {
        result.counts.emplace_back(name, count);
        if (count > 0) {
            text += fmt::format("{} {} {}", text.empty() ? ":" : ",", count, replace_all(name, "-", " "));
        }
    }
    return text;
}

void review_waivers(const Scope& scope, Judge& judge, Result& result) {
    // Judging a file marks the waiver that it would need, were it to change.
    for (const Component& component : scope.discovery.components) {
        if (is_built_elsewhere(component, scope.policy) || component.basis == Basis::guess) {
            scope.waivers.for_component(component);
        }
        for (auto path = component.sources.begin();
             path != component.sources.end() && scope.waivers.idle_for_component(component); ++path) {
            judge.judge(*path);
        }
    }
    if (scope.waivers.any_of(Waiver::Kind::path) && !scope.job.is_partial()) {
        for (const std::string& path : scope.index.tree().files()) {
            if (scope.waivers.idle_for_path(path)) {
                judge.judge(path);
            }
        }
    }
    for (const Waiver::Kind kind : {Waiver::Kind::component, Waiver::Kind::path, Waiver::Kind::filter}) {
        append(result.findings, scope.waivers.expired(kind));
        // Another job may need a waiver, and one for a filter is also for what it will drop.
        if (!scope.job.is_partial() && kind != Waiver::Kind::filter) {
            append(result.findings, scope.waivers.unused(kind));
        }
    }
    if (scope.waivers.cover_everything(scope.policy)) {
        result.findings.push_back({.rule = Rule::nothing_checked,
                                   .message = "waivers cover all the code that must be measured",
                                   .cause = "with no required source left unwaived, no change could fail",
                                   .fix = "narrow the waivers in covscope.toml to what is really not measured"});
    }
}

}  // namespace covscope::gates
