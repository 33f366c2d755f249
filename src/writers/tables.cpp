#include "writers/tables.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>
#include <variant>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "writers/attribution.hpp"
#include "writers/wording.hpp"

namespace covscope::writers {
namespace {

constexpr std::size_t most_inputs_listed = 50;
constexpr std::size_t most_roots_listed = 4;
constexpr std::size_t most_brief_rows = 20;

std::string counts_text(const Counts& counts) {
    Strings parts;
    for (const auto& [key, count] : counts) {
        // Keys such as `files` or `lines_hit` are plural, so drop the "s" for a count of 1.
        std::string label = label_of(key);
        const std::size_t noun_end = std::min(label.find(' '), label.size());
        if (count == 1 && one_of(label.substr(0, noun_end), {"files", "lines", "names", "components"})) {
            label.erase(noun_end - 1, 1);
        }
        parts.push_back(fmt::format("{} {}", count, label));
    }
    return join(parts, ", ");
}

void add_counts(Counts& total, const Counts& more) {
    for (const auto& count : more) {
        const auto known = std::ranges::find(total, count.first, &Counts::value_type::first);
        if (known == total.end()) {
            total.push_back(count);
        } else {
            known->second += count.second;
        }
    }
}

/// Sums up these inputs, which all have the same format, in one row.
InputRow summed(const std::vector<const InputRow*>& inputs) {
    InputRow total{.format = inputs.front()->format};
    std::string_view folder = parent_of(inputs.front()->path);
    for (const InputRow* input : inputs) {
        add_counts(total.counts, input->counts);
        append(total.roots, input->roots);
        folder = folder_holding(input->path, folder);
    }
    sort_unique(total.roots);
    total.path = inputs.size() == 1 ? inputs.front()->path
                                    : fmt::format("{} under {}", counted(inputs.size(), "file"),
                                                  folder.empty() ? "the repository" : folder);
    return total;
}

std::vector<InputRow> summed_by_format(const std::vector<InputRow>& inputs) {
    std::map<std::string_view, std::vector<const InputRow*>> by_format;
    for (const InputRow& input : inputs) {
        by_format[input.format].push_back(&input);
    }
    std::vector<InputRow> totals;
    totals.reserve(by_format.size());
    for (const auto& [format, alike] : by_format) {
        totals.push_back(summed(alike));
    }
    return totals;
}

/// The index of the first column that matches, or the number of columns if none does.
template <typename Predicate>
std::size_t column_that(const Table& table, Predicate holds) {
    return static_cast<std::size_t>(std::ranges::find_if(table.columns, holds) - table.columns.begin());
}

std::ptrdiff_t urgency_of(std::string_view status) {
    static const auto order =
        split("unmeasured not-measured dropped has-errors uncertain waived unfiltered measured admitted", " ");
    return std::ranges::find(order, status) - order.begin();
}

Table problems_first(Table table) {
    const std::size_t column = column_that(table, is_status_column);
    std::ranges::stable_sort(table.rows, {}, [&](const std::vector<Table::Cell>& row) {
        return column < row.size() ? urgency_of(cell_text(row[column])) : 0;
    });
    return table;
}

bool lists_components(const Table& table) {
    return !table.columns.empty() && table.columns[0] == "component";
}

/// In a table of components, corrects the statuses that would mislead. If a measured component has errors, its status
/// becomes `has-errors`. If one run's filters drop a component but another run's filters admit it, its status becomes
/// `dropped-here`.
Table with_fitting_statuses(Table table, const Result& result) {
    const std::size_t status = column_that(table, is_status_column);
    if (!lists_components(table) || status == table.columns.size()) {
        return table;
    }
    const std::size_t manifest = column_that(table, [](const std::string& name) { return name == "manifest"; });
    const std::vector<ComponentNotes> notes = notes_on_components(result);
    std::set<std::pair<std::string, std::string>> with_errors;
    std::set<std::string> dropped;
    for (std::size_t i = 0; i < notes.size(); ++i) {
        const ComponentRow& component = result.components[i];
        if (notes[i].errors > 0) {
            with_errors.emplace(component.name, manifest < table.columns.size() ? component.manifest : "");
        }
        if (one_of(component.ruling, {"dropped", "waived"})) {
            dropped.insert(component.name);
        }
    }
    for (std::vector<Table::Cell>& row : table.rows) {
        const std::string name = cell_text(row[0]);
        if (cell_text(row[status]) == "measured" &&
            with_errors.contains({name, manifest < row.size() ? cell_text(row[manifest]) : ""})) {
            row[status] = "has-errors";
        } else if (cell_text(row[status]) == "dropped" && !dropped.contains(name)) {
            row[status] = "dropped-here";
        }
    }
    return table;
}

/// A table of the measured and unmeasured components. It omits a component if covscope does not know whether the
/// reports measure it.
Table components_table(const Result& result) {
    Table table{.title = "Components",
                .columns = {"component", "status", "role", "files", "files_measured", "files_left_out", "lines_hit",
                            "lines", "manifest"}};
    for (const ComponentRow& row : result.components) {
        if (row.presence != Presence::unknown) {
            table.rows.push_back({row.name, std::string(name_of(row.presence)), std::string(name_of(row.role)),
                                  row.files, row.measured.files, row.files_left_out, row.measured.lines_hit,
                                  row.measured.lines, row.manifest});
        }
    }
    return problems_first(with_fitting_statuses(std::move(table), result));
}

Table files_table(const Result& result) {
    Table table{.title = "Files", .columns = {"file", "status", "components", "reason"}};
    if (result.patch) {
        table.columns.insert(table.columns.begin() + 2, {"new_lines_run", "missed_lines"});
    }
    for (const FileRow* file : files_by_urgency(result)) {
        std::vector<Table::Cell>& row = table.rows.emplace_back();
        row = {file->path, std::string(name_of(file->status)), listed(file->components),
               file->status == Status::measured ? "" : file->reason};
        if (result.patch) {
            row.insert(row.begin() + 2, {patch_text(*file), missed_text(*file)});
        }
    }
    return table;
}

/// Formats `part / whole` as a percentage. It rounds down, so that 100% shows only if nothing was missed.
std::string percent_text(std::size_t part, std::size_t whole) {
    return whole == 0 ? "" : fmt::format("{}.{}%", 100 * part / whole, 1000 * part / whole % 10);
}

/// A table of every file that must be measured. Files with unmeasured code come first, and waived files last. The files
/// in between are sorted from the lowest coverage up.
Table coverage_table(const Result& result) {
    std::vector<const FileCoverage*> files = mapped(result.file_coverage, [](const FileCoverage& one) { return &one; });
    std::ranges::stable_sort(files, {}, [](const FileCoverage* file) {
        const Measure measure{.lines = file->lines, .lines_hit = file->lines_hit};
        const double no_share = file->status == Status::waived ? 101 : -1;
        return std::tuple(file->status != Status::not_measured, measure.lines == 0 ? no_share : measure.percent_hit(),
                          static_cast<double>(file->lines_hit) - static_cast<double>(file->lines));
    });
    Table table{.title = "Files", .columns = {"file", "status", "coverage", "lines_missed", "lines", "component"}};
    for (const FileCoverage* file : files) {
        const auto if_counted = [&](std::size_t count) { return file->lines == 0 ? Table::Cell("") : count; };
        table.rows.push_back({file->path, std::string(name_of(file->status)),
                              percent_text(file->lines_hit, file->lines), if_counted(file->lines - file->lines_hit),
                              if_counted(file->lines), file->component});
    }
    return table;
}

}  // namespace

std::string cell_text(const Table::Cell& cell) {
    const auto* number = std::get_if<std::size_t>(&cell);
    return number != nullptr ? std::to_string(*number) : std::get<std::string>(cell);
}

bool is_numeric(const Table& table, std::size_t column) {
    return std::ranges::any_of(table.rows, [column](const std::vector<Table::Cell>& row) {
        return column < row.size() && std::holds_alternative<std::size_t>(row[column]);
    });
}

Table inputs_table(const Result& result) {
    Table table{.title = "Inputs", .columns = {"path", "format", "holds"}};
    const bool has_roots = std::ranges::any_of(result.inputs, [](const InputRow& row) { return !row.roots.empty(); });
    if (has_roots) {
        table.columns.emplace_back("roots");
    }
    for (const InputRow& input :
         result.inputs.size() > most_inputs_listed ? summed_by_format(result.inputs) : result.inputs) {
        table.rows.push_back({input.path, input.format, counts_text(input.counts)});
        if (has_roots) {
            table.rows.back().emplace_back(listed(input.roots, most_roots_listed));
        }
    }
    return table;
}

Table missed_table(const Result& result) {
    Table table{.title = "Changed lines with no hit", .columns = {"file", "lines"}};
    for (const FileRow& file : result.files) {
        if (!file.missed.empty()) {
            table.rows.push_back({file.path, missed_text(file)});
        }
    }
    return table;
}

Table trend_table(const Result& result) {
    std::vector<std::pair<double, const ComponentRow*>> changes;
    for (const ComponentRow& row : result.components) {
        if (row.trend && row.trend->before.lines > 0 && row.trend->now.lines > 0) {
            changes.emplace_back(row.trend->now.percent_hit() - row.trend->before.percent_hit(), &row);
        }
    }
    std::ranges::sort(changes);
    Table table{.title = "Against the baseline",
                .columns = {"component", "change", "baseline", "now", "files_left_out"}};
    for (const auto& [points, row] : changes) {
        if (std::abs(points) > 1e-9) {
            const auto share = [](const Measure& one) { return share_text(one.lines_hit, one.lines, "line"); };
            table.rows.push_back({row->name,
                                  fmt::format("{} {:.2f} points", points < 0 ? "down" : "up", std::abs(points)),
                                  share(row->trend->before), share(row->trend->now), row->files_left_out});
        }
    }
    return table;
}

std::vector<const FileRow*> files_by_urgency(const Result& result) {
    std::vector<const FileRow*> files = mapped(result.files, [](const FileRow& one) { return &one; });
    std::ranges::stable_sort(files, {}, [](const FileRow* file) {
        return std::tuple(file->status != Status::not_measured, file->missed.empty(), urgency_of(name_of(file->status)),
                          file->status);
    });
    return files;
}

bool is_status_column(std::string_view column) {
    return one_of(column, {"status", "state", "ruling", "result"});
}

Table first_rows(Table table, const Result& result) {
    if (table.rows.size() > most_brief_rows && one_of(result.command, {"ci", "check", "release", "filters", "tests"})) {
        table.title += fmt::format(" (the first {} of {}; JSON and HTML have all)", most_brief_rows, table.rows.size());
        table.rows.resize(most_brief_rows);
    }
    return table;
}

std::vector<Table> own_tables(const Result& result) {
    return mapped(result.tables, [&](const Table& one) { return problems_first(with_fitting_statuses(one, result)); });
}

std::vector<Table> report_tables(const Result& result) {
    std::vector<Table> tables{trend_table(result)};
    tables.push_back(result.file_coverage.empty() ? files_table(result) : coverage_table(result));
    append(tables, own_tables(result));
    tables.push_back(std::ranges::any_of(result.tables, lists_components) ? Table{} : components_table(result));
    tables.push_back(inputs_table(result));
    return tables;
}

}  // namespace covscope::writers
