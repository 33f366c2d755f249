#include <vector>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "covscope/writers/formats.hpp"
#include "writers/html/parts.hpp"
#include "writers/tables.hpp"
#include "writers/wording.hpp"

namespace covscope::writers {
namespace {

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
<body class="{verdict}">
<main>
{body}</main>
<footer>covscope {version}</footer>
<script>{script}</script>
</body>
</html>
)html";

std::string html_counts(const Counts& counts) {
    std::string items;
    for (const auto& [key, count] : counts) {
        if (count > 0) {
            items += fmt::format(R"(<div data-count="{}"><dt>{}</dt><dd>{}</dd></div>)", markup_text(key),
                                 markup_text(replace_all(label_of(key), "-", " ")), count);
        }
    }
    return items.empty() ? "" : "<dl class=\"counts\">" + items + "</dl>\n";
}

std::string html_header(const Result& result) {
    std::string lines;
    for (const std::string& line : result.summary) {
        lines += "<p>" + markup_text(line) + "</p>";
    }
    if (result.base) {
        lines += "<p>base: " + markup_text(base_text(*result.base)) + "</p>";
    }
    return fmt::format(
        "<header data-verdict=\"{}\">\n<h1><strong>{}</strong> {}</h1>\n{}<div "
        "class=\"summary\">{}</div>\n{}</header>\n",
        result.verdict.name(), verdict_word(result), markup_text(run_name(result)), html_reasons(result), lines,
        html_counts(result.counts));
}

/// Renders a link to each section, followed by the sections themselves.
std::string html_sections(std::vector<PageSection> sections) {
    std::erase_if(sections, [](const PageSection& one) { return one.content.empty(); });
    std::string links;
    std::string parts;
    for (std::size_t i = 0; i < sections.size(); ++i) {
        const PageSection& section = sections[i];
        links += fmt::format("<a href=\"#section-{}\">{}</a>\n", i, markup_text(section.title));
        parts += fmt::format(
            "<section id=\"section-{}\">\n<div class=\"bar\"><h2>{} <output>{}</output></h2>{}</div>\n{}</section>\n",
            i, markup_text(section.title), section.count, section.aside, section.content);
    }
    return (sections.size() > 1 ? "<nav>\n" + links + "</nav>\n" : "") + parts;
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
    std::vector<PageSection> sections{findings_section(result), diffs_section(result), map_section(result)};
    append(sections, mapped(report_tables(result), table_section));
    const std::string body = html_header(result) + html_snippet(result.snippet) + html_sections(std::move(sections));
    return fmt::format(fmt::runtime(html_page), fmt::arg("title", markup_text(run_title(result))),
                       fmt::arg("verdict", result.verdict.name()), fmt::arg("style", html_style),
                       fmt::arg("body", body), fmt::arg("version", COVSCOPE_VERSION), fmt::arg("script", html_script));
}

}  // namespace covscope::writers
