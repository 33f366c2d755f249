#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "covscope/gates/components.hpp"
#include "gates/scope/parts.hpp"

namespace covscope::gates {
namespace {

/// The files of measured components that would fail `check` if they changed.
void list_absent_files(const Ledger& ledger, Judge& judge, Result& result) {
    std::set<std::string_view> missing;
    for (const Component& component : ledger.components()) {
        if (component.required && ledger.is_measured(component)) {
            for (const std::string& path : component.sources) {
                if (!ledger.scope().evidence.files.contains(path)) {
                    missing.insert(path);
                }
            }
        }
    }
    std::size_t absent = 0;
    for (const std::string_view path : missing) {
        Judgement judgement = judge.judge(std::string(path));
        if (judgement.status == Status::not_measured) {
            Finding& finding = result.findings.emplace_back(std::move(*judgement.finding));
            finding.rule = Rule::file_absent;
            finding.level = info(finding.rule).level;
            finding.message = fmt::format("{} holds code, but is in no report", path);
            result.files.push_back(
                {std::string(path), judgement.status, judgement.reason, names_of(ledger.owners_of(path))});
            ++absent;
        }
    }
    result.counts.emplace_back("files_absent", absent);
}

void tabulate_required(Result& result) {
    Table table{.title = "Required components",
                .columns = {"component", "state", "files_measured", "files", "classes", "lines_hit", "lines"}};
    for (const ComponentRow& row : result.components) {
        if (row.required) {
            table.rows.push_back({row.name, std::string(name_of(row.presence)), row.files_measured, row.files,
                                  row.classes, row.lines_hit, row.lines});
        }
    }
    result.checked = table.rows.size();
    result.counts.emplace_back("required", result.checked);
    Strings parts;
    for (const Presence presence : {Presence::unmeasured, Presence::waived, Presence::measured}) {
        const auto count =
            static_cast<std::size_t>(std::ranges::count(result.components, presence, &ComponentRow::presence));
        result.counts.emplace_back(name_of(presence), count);
        if (count > 0) {
            parts.push_back(fmt::format("{} {}", count, name_of(presence)));
        }
    }
    result.summary.insert(result.summary.begin(),
                          fmt::format("checked {}{}{}", counted(result.checked, "required component"),
                                      parts.empty() ? "" : ": ", join(parts, ", ")));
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
