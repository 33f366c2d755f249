#include "writers/tables.hpp"

#include <algorithm>
#include <map>
#include <variant>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "writers/wording.hpp"

namespace covscope::writers {
namespace {

constexpr std::size_t most_inputs_listed = 50;
constexpr std::size_t most_roots_listed = 4;
constexpr std::size_t most_ranges_listed = 8;
constexpr std::size_t most_brief_rows = 20;

std::string counts_text(const Counts& counts) {
    Strings parts;
    for (const auto& [key, count] : counts) {
        // A key such as `files` or `lines_hit` is a plural, which one item must not get.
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

/// One row that stands for all these inputs, which share a format.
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

std::string ranges_text(const std::vector<LineRange>& ranges) {
    Strings parts;
    for (const LineRange& range : ranges) {
        parts.push_back(range.first == range.last ? std::to_string(range.first)
                                                  : fmt::format("{}-{}", range.first, range.last));
    }
    return parts.size() > most_ranges_listed ? listed(parts, most_ranges_listed) : join(parts, ", ");
}

Table problems_first(Table table) {
    static const auto order =
        split("unmeasured not-measured dropped uncertain waived unfiltered measured admitted", " ");
    const auto column =
        static_cast<std::size_t>(std::ranges::find_if(table.columns, is_status_column) - table.columns.begin());
    std::ranges::stable_sort(table.rows, {}, [&](const std::vector<Table::Cell>& row) {
        return column < row.size() ? std::ranges::find(order, cell_text(row[column])) - order.begin() : 0;
    });
    return table;
}

/// Each component whose presence in reports is known, those that they lack first.
Table components_table(const Result& result) {
    std::vector<const ComponentRow*> rows;
    for (const ComponentRow& row : result.components) {
        if (row.presence != Presence::unknown) {
            rows.push_back(&row);
        }
    }
    Table table{
        .title = "Components",
        .columns = {"component", "status", "role", "files", "files_measured", "lines_hit", "lines", "manifest"}};
    for (const ComponentRow* row : rows) {
        table.rows.push_back({row->name, std::string(name_of(row->presence)), std::string(name_of(row->role)),
                              row->files, row->measured.files, row->measured.lines_hit, row->measured.lines,
                              row->manifest});
    }
    return problems_first(std::move(table));
}

/// Each changed file, those that are not measured first.
Table files_table(const Result& result) {
    std::vector<FileRow> files = result.files;
    std::ranges::stable_sort(files, {},
                             [](const FileRow& file) { return std::pair(file.status, file.missed.empty()); });
    Table table{.title = "Files", .columns = {"file", "status", "components", "changed_lines_hit", "reason"}};
    for (const FileRow& file : files) {
        const std::string hit =
            file.patch.lines == 0 ? "" : fmt::format("{} of {}", file.patch.lines_hit, file.patch.lines);
        table.rows.push_back({file.path, std::string(name_of(file.status)), listed(file.components), hit, file.reason});
    }
    return problems_first(std::move(table));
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
            table.rows.push_back({file.path, ranges_text(file.missed)});
        }
    }
    return table;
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
    std::vector<Table> tables;
    std::ranges::transform(result.tables, std::back_inserter(tables), problems_first);
    return tables;
}

std::vector<Table> report_tables(const Result& result) {
    std::vector<Table> tables = own_tables(result);
    const bool lists_components = std::ranges::any_of(
        tables, [](const Table& table) { return !table.columns.empty() && table.columns[0] == "component"; });
    tables.insert(tables.end(),
                  {files_table(result), lists_components ? Table{} : components_table(result), inputs_table(result)});
    return tables;
}

}  // namespace covscope::writers
