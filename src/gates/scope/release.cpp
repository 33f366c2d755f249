#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "base/lists.hpp"
#include "gates/components.hpp"
#include "gates/scope/parts.hpp"

namespace covscope::gates {
namespace {

/// The sources of measured components that are in no report.
std::set<std::string> unreported_sources(const Ledger& ledger) {
    std::set<std::string> sources;
    for (const Component& component : ledger.components()) {
        if (component.required && ledger.is_measured(component)) {
            std::ranges::copy_if(component.sources, std::inserter(sources, sources.end()),
                                 [&](const std::string& path) { return !ledger.scope().evidence.holds(path); });
        }
    }
    return sources;
}

/// Those of them that would fail `check` if they changed, or would but for a waiver.
void list_absent_files(const Ledger& ledger, Judge& judge, Result& result) {
    for (const std::string& path : unreported_sources(ledger)) {
        Judgement judgement = judge.judge(path);
        if (!judgement.finding || judgement.finding->rule == Rule::file_uncertain) {
            continue;
        }
        Finding& finding = *judgement.finding;
        finding.rule = Rule::file_absent;
        finding.level = info(finding.rule).level;
        finding.message = path + " holds code, but is in no report";
        result.findings.push_back(waived(std::move(finding), ledger.scope().waivers.for_path(path)));
        result.files.push_back({path, judgement.status, judgement.reason, names_of(ledger.owners_of(path))});
    }
    result.counts.emplace_back("files_absent",
                               std::ranges::count(result.files, Status::not_measured, &FileRow::status));
}

void tabulate_required(Result& result) {
    Table table{.title = "Required components",
                .columns = {"component", "state", "files_measured", "files", "classes", "lines_hit", "lines"}};
    for (const ComponentRow& row : result.components) {
        if (row.required) {
            table.rows.push_back({row.name, std::string(name_of(row.presence)), row.measured.files, row.files,
                                  row.measured.classes, row.measured.lines_hit, row.measured.lines});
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
    const Ledger ledger(scope);
    Causes causes(ledger);
    Judge judge(ledger, causes);
    judge_reports(scope, result);
    append(result.findings, discovery_findings(scope.discovery));
    for (const Component& component : ledger.components()) {
        if (component.required && !ledger.is_measured(component)) {
            Finding& finding = result.findings.emplace_back(absence_of(component, ledger, causes));
            finding.level = finding.level == Level::note ? Level::note : Level::error;
        }
    }
    list_measures(ledger, result);
    tabulate_required(result);
    list_absent_files(ledger, judge, result);
    review_waivers(scope, judge, result);
}

}  // namespace covscope::gates
