#include "audit/summary.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "coverage/ownership.hpp"
#include "model/systems.hpp"
#include "settle/statuses.hpp"
#include "settle/superseded.hpp"

namespace covscope::audit {
namespace {

template <typename Items, typename Predicate>
std::size_t number_that(const Items& items, Predicate holds) {
    return static_cast<std::size_t>(std::ranges::count_if(items, holds));
}

/// Adds the counts to the result. Returns the nonzero ones as the end of a summary line: ": 1 waived, 2 measured".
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

void list_reports_and_components(const SettledRun& run, Result& result) {
    append(result.inputs, mapped(run.scope.evidence.reports, &ReportFacts::row));
    std::map<const Component*, std::size_t> left_out;
    for (const coverage::LeftOutFile& file : run.facts.left_out) {
        ++left_out[file.owner];
    }
    std::map<const Component*, std::optional<CoverageTrend>> trends;
    if (run.facts.baseline) {
        for (const coverage::ComponentTrend& trend : run.facts.baseline->trends) {
            trends.emplace(trend.component, CoverageTrend{trend.before, trend.now});
        }
    }
    for (const coverage::ComponentFacts& one : run.facts.components) {
        ComponentRow& row = result.components.emplace_back(row_for(*one.component));
        row.presence = one.presence;
        row.measured = one.measure;
        row.files_left_out = value_at(left_out, one.component);
        row.trend = value_at(trends, one.component);
    }
    settle::settle_presences(result.components, run.excuses);
}

std::string components_line(const coverage::CoverageFacts& facts) {
    std::size_t required = 0;
    std::size_t measured = 0;
    Measure held;
    std::string_view unit = "class";
    for (const coverage::ComponentFacts& one : facts.components) {
        if (one.presence == Presence::measured || one.presence == Presence::unmeasured) {
            ++required;
            unit = unit == "class" ? info(one.component->system).unit : unit;
        }
        if (one.presence == Presence::measured) {
            ++measured;
            held.classes += one.measure.classes;
            held.files += one.measure.files;
        }
    }
    return fmt::format(
        "{} of {} {} in {} ({})", measured, counted(required, "required component"), measured == 1 ? "is" : "are",
        counted(facts.reports.count, "report"),
        counted(unit == "class" && required > 0 ? held.classes : held.files, required > 0 ? unit : "file"));
}

/// Formats the nonzero counts, as in "3 files and 1 function".
std::string amounts(const Counts& counts) {
    const Counts some = those_that(counts, [](const auto& one) { return one.second > 0; });
    return listed(mapped(some, [](const auto& one) { return counted(one.second, one.first); }));
}

/// Adds the summary lines about the whole repository, which `check` and `release` share.
void add_totals(const SettledRun& run, Result& result) {
    const coverage::CoverageFacts& facts = run.facts;
    result.summary.push_back(components_line(facts));
    if (facts.total.lines > 0 && !facts.reports.hide_hits) {
        const std::size_t left_out = facts.left_out.size();
        result.summary.push_back("tests run " + share_text(facts.total.lines_hit, facts.total.lines, "line") +
                                 (left_out == 0 ? ""
                                                : fmt::format(", which leaves out {} of {}", left_out,
                                                              counted(left_out + facts.total.files, "required file"))));
    }
    const settle::ExcusedCounts excused = settle::count_excused(facts.left_out, run.excuses);
    const std::string recorded = amounts({{"file", excused.files_recorded},
                                          {"function", excused.functions_recorded},
                                          {"component with no hit", excused.components_recorded}});
    const std::string waived = amounts({{"file", excused.files_waived}, {"function", excused.functions_waived}});
    Strings parts;
    append(parts, recorded.empty()
                      ? Strings{}
                      : Strings{fmt::format("recorded in {}: {}", run.excuses.debt().file().path, recorded)});
    append(parts, waived.empty() ? Strings{} : Strings{"waived: " + waived});
    append(result.summary, parts.empty() ? Strings{} : Strings{join(parts, "; ")});
    append(result.counts, {{"files_left_out", facts.left_out.size()},
                           {"files_recorded", excused.files_recorded},
                           {"files_waived", excused.files_waived},
                           {"functions_recorded", excused.functions_recorded},
                           {"functions_waived", excused.functions_waived}});
}

void add_baseline_line(const coverage::CoverageFacts& facts, Result& result) {
    if (!facts.baseline) {
        append(result.summary, facts.thresholds.max_drop
                                   ? Strings{"max_drop is not judged, since no --baseline was given"}
                                   : Strings{});
    } else if (const coverage::ComponentTrend& total = facts.baseline->total; total.before.lines > 0) {
        const std::string& commit = facts.baseline->commit;
        result.summary.push_back(fmt::format("{:+.1f} points against the baseline{}, which ran {} that still exist",
                                             total.now.percent_hit() - total.before.percent_hit(),
                                             commit.empty() ? "" : " of " + commit.substr(0, 7),
                                             share_text(total.before.lines_hit, total.before.lines, "line")));
    }
}

void add_floor_line(const coverage::CoverageFacts& facts, Result& result) {
    const coverage::Floor* floor = facts.floors.empty() ? nullptr : &facts.floors.front();
    if (floor != nullptr && floor->component == nullptr && floor->lines > 0 && !facts.reports.hide_hits) {
        result.summary.push_back(fmt::format("with absent code counted as missed, tests run {}; the minimum is {}%",
                                             share_text(floor->lines_hit, floor->lines, "line"), floor->percent));
    }
}

/// The clause to append to the patch coverage line when changed code was left out because it is waived or recorded as
/// debt. Otherwise "".
std::string excused_part_of_patch(const SettledRun& run, const Result& result) {
    const std::size_t files = number_that(result.files, [&](const FileRow& row) {
        return row.status == Status::waived || (row.status == Status::measured && run.scope.is_ignored(row.path));
    });
    return files == 0 ? "" : ", which leaves out waived or recorded code in " + counted(files, "changed file");
}

void add_patch_line(const SettledRun& run, Result& result) {
    const PatchCoverage& patch = result.patch.emplace(run.facts.patch);
    const bool has_threshold = run.facts.thresholds.judge_the_patch();
    const Finding* fault = first_that(run.findings, [](const Finding& one) { return settle::breaks_scope(one); });
    const auto hides_hits = [](const coverage::FileFacts& file) { return !file.report_without_hits.empty(); };
    if (fault != nullptr) {
        const std::size_t unmeasured =
            number_that(result.files, [](const FileRow& row) { return row.status == Status::not_measured; });
        append(result.summary, !has_threshold
                                   ? Strings{}
                                   : Strings{"patch coverage: not computed, " +
                                             (unmeasured > 0 ? fmt::format("since {} {} not measured",
                                                                           counted(unmeasured, "changed file"),
                                                                           unmeasured == 1 ? "is" : "are")
                                                             : fmt::format("because of {}", info(fault->rule).id))});
    } else if (has_threshold && std::ranges::any_of(run.facts.files, hides_hits)) {
        return;
    } else if (patch.lines > 0) {
        result.summary.push_back(
            "patch coverage: " + share_text(patch.lines_hit, patch.lines, "changed line") +
            (patch.branches > 0 ? ", " + share_text(patch.branches_hit, patch.branches, "branch") : "") +
            excused_part_of_patch(run, result));
    } else if (has_threshold) {
        result.summary.emplace_back("patch coverage: the change adds no statement to a measured file");
    }
    const std::size_t strays = number_that(run.facts.files, [](const coverage::FileFacts& file) {
        return file.is_judged_by_function && !file.counts_in_patch;
    });
    if (has_threshold && fault == nullptr && strays > 0) {
        result.summary.push_back(
            fmt::format("patch coverage leaves out {} of no required component", counted(strays, "measured file")));
    }
    const std::size_t moved = run.facts.moved_lines;
    result.counts.emplace_back("lines_moved", moved);
    if (moved > 0 && fault == nullptr) {
        result.summary.push_back(fmt::format("{} only moved or reformatted, and {} not count",
                                             counted(moved, "changed line") + (moved == 1 ? " was" : " were"),
                                             moved == 1 ? "does" : "do"));
    }
}

Table required_table(const std::vector<ComponentRow>& components) {
    Table table{.title = "Required components",
                .columns = {"component", "state", "files_measured", "files_left_out", "lines_hit", "lines"}};
    const std::vector<ComponentRow> rows = those_that(
        components, [](const ComponentRow& row) { return row.required && row.presence != Presence::out_of_scope; });
    Strings names = mapped(rows, &ComponentRow::name);
    sort_unique(names);
    const bool has_namesakes = names.size() < rows.size();
    append(table.columns, has_namesakes ? Strings{"manifest"} : Strings{});
    for (const ComponentRow& row : rows) {
        table.rows.push_back({row.name, std::string(name_of(row.presence)), row.measured.files, row.files_left_out,
                              row.measured.lines_hit, row.measured.lines});
        if (has_namesakes) {
            table.rows.back().emplace_back(row.manifest);
        }
    }
    return table;
}

void add_absence_line(const SettledRun& run, Result& result) {
    const auto count_of = [&](Rule rule, bool is_excused) {
        return number_that(run.findings,
                           [&](const Finding& one) { return one.rule == rule && one.is_waived == is_excused; });
    };
    const auto share_of = [&](Rule rule, std::size_t whole, std::string_view noun) {
        const std::size_t excused = count_of(rule, true);
        return fmt::format("{} of {}{}", count_of(rule, false) + excused, counted(whole, noun),
                           excused > 0 ? fmt::format(" ({} waived or recorded)", excused) : "");
    };
    const coverage::CoverageFacts& facts = run.facts;
    append(result.counts, {{"files", facts.source_count},
                           {"files_absent", count_of(Rule::file_absent, false)},
                           {"functions", facts.function_count},
                           {"functions_absent", count_of(Rule::function_not_measured, false)}});
    if (facts.source_count > 0) {
        result.summary.push_back(fmt::format("absent from the measured components: {}, and {} in the other files",
                                             share_of(Rule::file_absent, facts.source_count, "file"),
                                             share_of(Rule::function_not_measured, facts.function_count, "function")));
    }
}

}  // namespace

FileRow row_of(const coverage::FileFacts& file) {
    return {file.path,
            file.status,
            file.reason,
            coverage::names_of(file.owners),
            file.patch,
            file.missed,
            those_that(file.missed, [&](LineRange lines) { return !file.is_listed(lines.first); })};
}

void summarise_change(const SettledRun& run, Result& result) {
    result.files = mapped(run.facts.files, row_of);
    settle::settle_statuses(result.files, run.findings);
    list_reports_and_components(run, result);
    result.counts = {{"changed", result.checked}};
    Counts statuses;
    for (const Status status : all_statuses) {
        statuses.emplace_back(name_of(status), std::ranges::count(result.files, status, &FileRow::status));
    }
    result.summary = {fmt::format("checked {} {}{}", counted(result.checked, "changed file"), run.facts.change_source,
                                  add_breakdown(statuses, result))};
    add_totals(run, result);
    add_baseline_line(run.facts, result);
    run.scope.job.summarise(run.scope.discovery.components, result);
    add_patch_line(run, result);
}

void summarise_release(const SettledRun& run, Result& result) {
    for (const ArtifactContents& one : run.facts.artifacts) {
        result.inputs.push_back(
            {one.path,
             one.format,
             {{"components", one.components}, {"third_party", one.third_party}, {"unknown", one.unknown.size()}}});
    }
    list_reports_and_components(run, result);
    result.files = mapped(those_that(run.facts.files,
                                     [](const coverage::FileFacts& file) {
                                         return file.status == Status::not_measured || file.status == Status::uncertain;
                                     }),
                          row_of);
    settle::settle_statuses(result.files, run.findings);
    result.tables.push_back(required_table(result.components));
    result.counts = {{"required", result.checked}};
    Counts states;
    for (const Presence presence : {Presence::unmeasured, Presence::waived, Presence::measured}) {
        states.emplace_back(name_of(presence),
                            std::ranges::count(result.components, presence, &ComponentRow::presence));
    }
    result.summary = {"checked " + counted(result.checked, "required component") + add_breakdown(states, result)};
    add_totals(run, result);
    add_absence_line(run, result);
    add_floor_line(run.facts, result);
    run.scope.job.summarise(run.scope.discovery.components, result);
}

}  // namespace covscope::audit
