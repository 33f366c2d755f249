#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "gates/components.hpp"
#include "gates/scope/parts.hpp"

namespace covscope::gates {
namespace {

/// One for each reason, as a folder may hold many such files.
void list_guessed_files(const Component& component, Judge& judge, Findings& findings) {
    std::map<std::string, std::pair<Finding, Strings>> by_cause;
    for (const auto& [path, claim] : component.file_roles) {
        auto finding = claim.basis == Basis::guess ? judge.judge(path).finding : std::nullopt;
        if (finding && finding->rule == Rule::weak_exemption && finding->level == Level::warning) {
            by_cause.try_emplace(finding->cause, *finding, Strings{}).first->second.second.push_back(path);
        }
    }
    for (auto& [cause, group] : by_cause) {
        auto& [finding, paths] = group;
        finding.message = fmt::format("only a guess exempts {} of {}: {}", counted(paths.size(), "file"),
                                      component.name, listed(paths));
        findings.push_back(std::move(finding));
    }
}

/// Past this many components with one cause, as in a folder of trial applications, they share a warning.
constexpr std::size_t most_single_exemptions = 3;

/// For a component whose code may well ship unmeasured, though nothing requires it.
std::optional<Finding> weak_exemption_of(const Component& component, const Scope& scope) {
    const auto is_unmeasured_code = [&](const std::string& path) {
        return !scope.evidence.holds(path) && scope.policy.needs_measuring(component, path);
    };
    const bool is_guess = component.role != Role::shipped && component.basis == Basis::guess;
    if ((!is_guess && !is_built_elsewhere(component, scope.policy)) ||
        std::ranges::none_of(component.sources, is_unmeasured_code)) {
        return std::nullopt;
    }
    const Cause cause = is_guess ? guessed_role(component)
                                 : Cause{"its code is " + component.conditional.begin()->second.reason,
                                         "add a report from a build that compiles it, or waive it"};
    return waived(
        {.rule = Rule::weak_exemption,
         .message = component.name + (is_guess ? " is exempt only by a guess"
                                               : " ships, and is not required only because it is built elsewhere"),
         .where = {component.manifest},
         .component = component.name,
         .cause = cause.why,
         .fix = cause.fix},
        scope.waivers.for_all_of(component, scope.policy));
}

void list_weak_exemptions(const Scope& scope, Judge& judge, Findings& findings) {
    std::map<std::pair<Level, std::string>, Findings> by_cause;
    for (const Component& component : scope.discovery.components) {
        if (!scope.job.selects(component)) {
            continue;
        }
        if (const auto finding = weak_exemption_of(component, scope)) {
            by_cause[{finding->level, finding->cause}].push_back(*finding);
        }
        list_guessed_files(component, judge, findings);
    }
    for (auto& [key, alike] : by_cause) {
        if (alike.size() > most_single_exemptions) {
            Strings others;
            std::transform(alike.begin() + 1, alike.end(), std::back_inserter(others),
                           [](const Finding& one) { return one.component; });
            alike.erase(alike.begin() + 1, alike.end());
            alike[0].message += ", and likewise " + listed(others);
        }
        append(findings, std::move(alike));
    }
}

void tabulate_required(Result& result) {
    Table table{.title = "Required components",
                .columns = {"component", "state", "files_measured", "files", "lines_hit", "lines"}};
    for (const ComponentRow& row : result.components) {
        if (row.required && row.presence != Presence::out_of_scope) {
            table.rows.push_back({row.name, std::string(name_of(row.presence)), row.measured.files, row.files,
                                  row.measured.lines_hit, row.measured.lines});
        }
    }
    result.checked = table.rows.size();
    result.counts.emplace_back("required", result.checked);
    Counts states;
    for (const Presence presence : {Presence::unmeasured, Presence::waived, Presence::measured}) {
        states.emplace_back(name_of(presence),
                            std::ranges::count(result.components, presence, &ComponentRow::presence));
    }
    result.summary.insert(result.summary.begin(),
                          "checked " + counted(result.checked, "required component") + add_breakdown(states, result));
    result.tables.push_back(std::move(table));
}

}  // namespace

void release(const Scope& scope, Result& result) {
    const Ownership ownership(scope);
    Causes causes(ownership);
    Judge judge(ownership, causes);
    judge_reports(ownership, result);
    append(result.findings, discovery_findings(scope.discovery));
    for (const Component& component : ownership.components()) {
        if (ownership.is_due(component) && !ownership.is_measured(component)) {
            Finding& finding = result.findings.emplace_back(absence_of(component, ownership, causes));
            finding.level = finding.level == Level::note ? Level::note : Level::error;
        }
    }
    list_measures(ownership, {}, result);
    tabulate_required(result);
    judge_all_sources(ownership, judge, result);
    list_weak_exemptions(scope, judge, result.findings);
    review_waivers(scope, judge, result);
    if (!scope.job.is_partial()) {
        append(result.findings, scope.waivers.unused(Waiver::Kind::filter));
    }
    scope.job.report(ownership.components(), result);
}

Findings existing_holes(const Scope& scope) {
    Result result;
    release(scope, result);
    const Ownership ownership(scope);
    for (Finding& finding : result.findings) {
        const auto has_tests = [&](const Component& one) {
            return one.manifest == finding.where.path && one.name == finding.component && one.has_tests;
        };
        if (finding.rule == Rule::component_never_ran && !finding.is_waived &&
            std::ranges::any_of(ownership.components(), has_tests)) {
            finding.level = Level::error;
        }
    }
    Causes causes(ownership);
    Judge judge(ownership, causes);
    for (const std::string& path : scope.index.tree().files()) {
        if (ownership.owners_of(path).empty() && scope.index.tree().is_tracked(path)) {
            Judgement judgement = judge.judge(path);
            if (judgement.finding) {
                result.findings.push_back(std::move(*judgement.finding));
            }
            append(result.findings, std::move(judgement.on_functions));
        }
    }
    return std::move(result.findings);
}

}  // namespace covscope::gates
