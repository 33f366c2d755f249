#include <fmt/core.h>

#include "base/text.hpp"
#include "writers/html/parts.hpp"

namespace covscope::writers {
namespace {

/// More findings of one group, or more groups, start folded, so that the tables stay within reach.
constexpr std::size_t most_unfolded_subjects = 5;
constexpr std::size_t most_unfolded_groups = 10;

std::string html_source(const Finding& finding) {
    std::string lines;
    for (const SourceLine& line : finding.source) {
        lines += fmt::format("<i>{}</i>{}\n", line.number, markup_text(replace_all(line.text, "\t", "    ")));
    }
    return lines.empty() ? ""
                         : fmt::format("<pre tabindex=\"0\">{}{}</pre>", lines,
                                       finding.source.back().number < finding.last_line ? "<i></i>…" : "");
}

std::string html_group(const FindingGroup& group) {
    const Finding& first = *group.front();
    Strings subjects;
    for (const Finding* finding : group) {
        subjects.push_back("<p>" + html_words(headline(*finding)) + "</p>" + html_source(*finding));
    }
    std::string advice = first.cause.empty() ? "" : "<dt>Cause</dt><dd>" + html_words(first.cause) + "</dd>";
    advice += first.fix.empty() ? "" : "<dt>Fix</dt><dd>" + html_words(first.fix) + "</dd>";
    return fmt::format("<article data-level=\"{0}\">\n<h3><b>{0}</b> <code>{1}</code></h3>\n{2}{3}</article>",
                       name_of(first.level), info(first.rule).id,
                       html_folded(subjects, most_unfolded_subjects, "finding"),
                       advice.empty() ? "" : "<dl>" + advice + "</dl>");
}

}  // namespace

std::string html_groups(const Findings& findings) {
    Strings groups;
    for (const FindingGroup& group : grouped(findings)) {
        groups.push_back(html_group(group));
    }
    return html_folded(groups, most_unfolded_groups, "group");
}

}  // namespace covscope::writers
