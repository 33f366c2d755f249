#include <fmt/core.h>

#include "covscope/writers/formats.hpp"
#include "writers/characters.hpp"
#include "writers/html_parts.hpp"
#include "writers/html_script.hpp"
#include "writers/html_style.hpp"
#include "writers/tables.hpp"
#include "writers/wording.hpp"

namespace covscope::writers {
namespace {

/// More findings of one group, or more groups, start folded, so that the tables stay within reach.
constexpr std::size_t most_unfolded_subjects = 5;
constexpr std::size_t most_unfolded_groups = 10;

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
    return fmt::format(R"(<div data-count="{}"{}><dt>{}</dt><dd>{}</dd></div>)", html_text(key),
                       value == 0 ? R"( class="zero")" : "", html_text(replace_all(label_of(key), "-", " ")), value);
}

std::string html_header(const Result& result) {
    std::string lines;
    for (const std::string& line : result.summary) {
        lines += "<p>" + html_text(line) + "</p>";
    }
    if (result.base) {
        lines += "<p>Base: " + html_text(base_text(*result.base)) + "</p>";
    }
    std::string counts;
    for (const auto& [key, count] : result.counts) {
        counts += html_count(key, count);
    }
    return fmt::format(
        "<header data-verdict=\"{}\">\n<h1><strong>{}</strong> {}</h1>\n<div class=\"summary\">{}</div>\n{}</header>\n",
        result.verdict.name(), verdict_word(result), html_text(run_name(result)), lines,
        counts.empty() ? "" : "<dl class=\"counts\">" + counts + "</dl>\n");
}

/// The first `most` items, then the others behind a disclosure.
std::string html_folded(const Strings& items, std::size_t most, std::string_view noun) {
    std::string shown;
    std::string folded;
    for (std::size_t i = 0; i < items.size(); ++i) {
        (i < most ? shown : folded) += items[i] + "\n";
    }
    return folded.empty() ? shown
                          : fmt::format("{}<details><summary>{}</summary>\n{}</details>\n", shown,
                                        counted(items.size() - most, fmt::format("more {}", noun)), folded);
}

std::string html_group(const FindingGroup& group) {
    const Finding& first = *group.front();
    Strings subjects;
    for (const Finding* finding : group) {
        subjects.push_back("<p>" + html_text(headline(*finding)) + "</p>");
    }
    std::string advice = first.cause.empty() ? "" : "<dt>Cause</dt><dd>" + html_text(first.cause) + "</dd>";
    advice += first.fix.empty() ? "" : "<dt>Fix</dt><dd>" + html_text(first.fix) + "</dd>";
    return fmt::format("<article data-level=\"{0}\">\n<h3><b>{0}</b> <code>{1}</code></h3>\n{2}{3}</article>",
                       name_of(first.level), info(first.rule).id,
                       html_folded(subjects, most_unfolded_subjects, "finding"),
                       advice.empty() ? "" : "<dl>" + advice + "</dl>");
}

std::string html_section(std::string_view title, std::size_t count, const std::string& content) {
    return fmt::format("<section>\n<div class=\"bar\"><h2>{} <output>{}</output></h2></div>\n{}</section>\n",
                       html_text(title), count, content);
}

std::string html_findings(const Findings& findings) {
    Strings groups;
    for (const FindingGroup& group : grouped(findings)) {
        groups.push_back(html_group(group));
    }
    return groups.empty()
               ? ""
               : html_section("Findings", findings.size(), html_folded(groups, most_unfolded_groups, "group"));
}

std::string html_cell(const Table::Cell& cell, std::string_view column) {
    const std::string text = html_text(cell_text(cell));
    if (one_of(column, {"status", "state", "ruling"})) {
        return fmt::format(R"(<td><span class="status" data-status="{0}">{0}</span></td>)", text);
    }
    return fmt::format("<td{}>{}</td>", std::holds_alternative<std::size_t>(cell) ? R"( class="number")" : "", text);
}

std::string html_table(const Table& table) {
    if (table.rows.empty()) {
        return "";
    }
    std::string head;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        head += fmt::format(R"(<th scope="col"{}>{}</th>)", is_numeric(table, column) ? R"( class="number")" : "",
                            html_text(label_of(table.columns[column])));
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
                                    html_text(table.title), head, body));
}

std::string html_snippet(const std::string& snippet) {
    std::string lines;
    for (const std::string_view line : lines_of(snippet)) {
        lines += html_text(line) + "\n";
    }
    return snippet.empty() ? "" : "<section><pre tabindex=\"0\">" + lines + "</pre></section>\n";
}

}  // namespace

std::string html_text(std::string_view text) {
    const std::string escaped = replace_all(replace_all(visible(text), "&", "&amp;"), "\"", "&quot;");
    return replace_all(replace_all(escaped, "<", "&lt;"), ">", "&gt;");
}

std::string html(const Result& result) {
    std::string body =
        html_header(result) + html_map(result) + html_findings(result.findings) + html_snippet(result.snippet);
    for (const Table& table : report_tables(result)) {
        body += html_table(table);
    }
    return fmt::format(fmt::runtime(html_page), fmt::arg("title", html_text(run_title(result))),
                       fmt::arg("style", html_style), fmt::arg("body", body), fmt::arg("version", COVSCOPE_VERSION),
                       fmt::arg("script", html_script));
}

}  // namespace covscope::writers
