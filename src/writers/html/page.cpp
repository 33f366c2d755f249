#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "covscope/writers/formats.hpp"
#include "writers/html/parts.hpp"
#include "writers/tables.hpp"
#include "writers/wording.hpp"

namespace covscope::writers {
namespace {

constexpr std::size_t most_holes_named = 8;

// The build turns these files into string literals.
constexpr const char* html_style =
#include "report.css.inc"
    ;
constexpr const char* html_script =
#include "report.js.inc"
    ;

constexpr const char* html_page = R"html(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<main>
{body}</main>
<footer>covscope {version}</footer>
<script>{script}</script>
</body>
</html>
)html";

std::string html_count(const std::string& key, std::size_t value) {
    return fmt::format(R"(<div data-count="{}"{}><dt>{}</dt><dd>{}</dd></div>)", markup_text(key),
                       value == 0 ? R"( class="zero")" : "", markup_text(replace_all(label_of(key), "-", " ")), value);
}

/// What a reviewer must see before scrolling: the components that are not measured, and each threshold that was missed.
std::string html_lead(const Result& result) {
    Strings holes;
    for (const ComponentRow& component : result.components) {
        if (is_hole(component)) {
            const bool has_namesake = std::ranges::count(result.components, component.name, &ComponentRow::name) > 1;
            holes.push_back(fmt::format("<a href=\"{}\">{}{}</a>", link_to(component, result),
                                        html_words(component.name),
                                        has_namesake ? " in " + html_words(component.manifest) : ""));
        }
    }
    std::string lead = holes.empty() ? ""
                                     : fmt::format("<p class=\"lead\">{}: {}</p>\n",
                                                   result.command == "filters" ? "Dropped" : "Unmeasured",
                                                   listed(holes, most_holes_named));
    for (const Rule rule : {Rule::patch_coverage, Rule::coverage_dropped, Rule::too_few_tests}) {
        const auto missed = std::ranges::find(result.findings, rule, &Finding::rule);
        if (missed != result.findings.end() && missed->level == Level::error) {
            lead += "<p class=\"lead\">Threshold missed: " + html_words(missed->message) + "</p>\n";
        }
    }
    return lead;
}

std::string html_header(const Result& result) {
    std::string lines;
    for (const std::string& line : result.summary) {
        lines += "<p>" + markup_text(line) + "</p>";
    }
    if (result.base) {
        lines += "<p>Base: " + markup_text(base_text(*result.base)) + "</p>";
    }
    std::string counts;
    for (const auto& [key, count] : result.counts) {
        counts += html_count(key, count);
    }
    return fmt::format(
        "<header data-verdict=\"{}\">\n<h1><strong>{}</strong> {}</h1>\n{}<div "
        "class=\"summary\">{}</div>\n{}</header>\n",
        result.verdict.name(), verdict_word(result), markup_text(run_name(result)), html_lead(result), lines,
        counts.empty() ? "" : "<dl class=\"counts\">" + counts + "</dl>\n");
}

std::string html_section(std::string_view title, std::size_t count, const std::string& content) {
    return fmt::format("<section>\n<div class=\"bar\"><h2>{} <output>{}</output></h2></div>\n{}</section>\n",
                       markup_text(title), count, content);
}

std::string html_cell(const Table::Cell& cell, std::string_view column) {
    const std::string text = is_status_column(column) ? html_status(cell_text(cell)) : html_words(cell_text(cell));
    return fmt::format("<td{}>{}</td>", std::holds_alternative<std::size_t>(cell) ? R"( class="number")" : "", text);
}

std::string html_table(const Table& table) {
    if (table.rows.empty()) {
        return "";
    }
    std::string head;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        head += fmt::format(R"(<th scope="col"{}>{}</th>)", is_numeric(table, column) ? R"( class="number")" : "",
                            markup_text(label_of(table.columns[column])));
    }
    std::string body;
    for (const std::vector<Table::Cell>& row : table.rows) {
        body += "<tr>";
        for (std::size_t column = 0; column < row.size() && column < table.columns.size(); ++column) {
            body += html_cell(row[column], table.columns[column]);
        }
        body += "</tr>\n";
    }
    // The tab stop lets a keyboard scroll the table.
    return html_section(table.title, table.rows.size(),
                        fmt::format("<div class=\"rows\" tabindex=\"0\" role=\"region\" aria-label=\"{}\"><table>\n"
                                    "<thead><tr>{}</tr></thead>\n<tbody>\n{}</tbody></table></div>\n",
                                    markup_text(table.title), head, body));
}

std::string html_snippet(const std::string& snippet) {
    std::string lines;
    for (const std::string_view line : lines_of(snippet)) {
        lines += markup_text(line) + "\n";
    }
    return snippet.empty() ? "" : "<section><pre tabindex=\"0\">" + lines + "</pre></section>\n";
}

}  // namespace

std::string html(const Result& result) {
    std::string body =
        html_header(result) + html_map(result) +
        (result.findings.empty() ? ""
                                 : html_section("Findings", result.findings.size(), html_groups(result.findings))) +
        html_snippet(result.snippet);
    for (const Table& table : report_tables(result)) {
        body += html_table(table);
    }
    return fmt::format(fmt::runtime(html_page), fmt::arg("title", markup_text(run_title(result))),
                       fmt::arg("style", html_style), fmt::arg("body", body), fmt::arg("version", COVSCOPE_VERSION),
                       fmt::arg("script", html_script));
}

}  // namespace covscope::writers
