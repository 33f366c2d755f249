#include <algorithm>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "writers/html/parts.hpp"
#include "writers/tables.hpp"

// Writes the HTML tables. Only the first rows are written as markup. `html_other_rows` writes the rest as plain text,
// and report.js turns that text into the same markup in the browser.
namespace covscope::writers {
namespace {

/// Only this many rows are written as markup: a browser takes seconds to lay out 20,000, and they would take megabytes.
constexpr std::size_t most_rows_as_markup = 200;

/// Classifies the column by its content. The returned kind is also the CSS class of the column's cells.
std::string column_kind(const Table& table, std::size_t column) {
    return is_status_column(table.columns[column]) ? "state"
           : table.columns[column] == "coverage"   ? "share"
           : is_numeric(table, column)             ? "number"
                                                   : "text";
}

std::string html_cell(const std::string& text, const std::string& kind, const std::string& label) {
    const bool has_bar = kind == "share" && !text.empty();
    return fmt::format(R"(<td class="{}" data-label="{}"{}>{}</td>)", kind, label,
                       has_bar ? fmt::format(R"( style="--share:{}")", markup_text(text)) : "",
                       kind == "state" ? html_status(text) : html_words(text));
}

/// The remaining rows as text: a line for each row, with tabs between cells. An empty field repeats the cell above, and
/// a single space means an empty cell.
std::string html_other_rows(const Table& table) {
    std::string lines;
    for (std::size_t i = most_rows_as_markup; i < table.rows.size(); ++i) {
        const std::vector<Table::Cell>& row = table.rows[i];
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string text = cell_text(row[column]);
            const bool repeats = i > most_rows_as_markup && column < table.rows[i - 1].size() &&
                                 row[column] == table.rows[i - 1][column];
            lines += (repeats ? "" : text.empty() ? " " : markup_text(text)) + (column + 1 < row.size() ? "\t" : "\n");
        }
    }
    return lines.empty() ? ""
                         : fmt::format("<details class=\"more\"><summary>{}</summary><pre>{}</pre></details>\n",
                                       counted(table.rows.size() - most_rows_as_markup, "more row"), lines);
}

}  // namespace

PageSection table_section(const Table& table) {
    if (table.rows.empty()) {
        return {};
    }
    Strings kinds;
    const Strings labels = mapped(table.columns, [](const std::string& key) { return markup_text(label_of(key)); });
    std::string head;
    for (const std::string& label : labels) {
        kinds.push_back(column_kind(table, kinds.size()));
        head += fmt::format(R"(<th scope="col" class="{}">{}</th>)", kinds.back(), label);
    }
    std::string body;
    for (std::size_t i = 0; i < std::min(table.rows.size(), most_rows_as_markup); ++i) {
        body += "<tr>";
        for (std::size_t column = 0; column < std::min(table.rows[i].size(), labels.size()); ++column) {
            body += html_cell(cell_text(table.rows[i][column]), kinds[column], labels[column]);
        }
        body += "</tr>\n";
    }
    // `tabindex` makes the table focusable, so that it can be scrolled with the keyboard.
    return {table.title, table.rows.size(),
            fmt::format("<div class=\"rows\" tabindex=\"0\" role=\"region\" aria-label=\"{}\"><table>\n"
                        "<thead><tr>{}</tr></thead>\n<tbody>\n{}</tbody></table></div>\n{}",
                        markup_text(table.title), head, body, html_other_rows(table))};
}

}  // namespace covscope::writers
