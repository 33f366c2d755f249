#include <algorithm>
#include <functional>
#include <map>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "writers/html/parts.hpp"

namespace covscope::writers {
namespace {

/// At first, a group shows only this many findings, and a rule shows only this many groups. The rest are collapsed, so
/// that one rule does not push the others far down the page.
constexpr std::size_t most_unfolded_subjects = 5;
constexpr std::size_t most_unfolded_groups = 5;
/// Limits on the findings listed for one rule and for one component. They keep the page of a large repository small.
constexpr std::size_t most_findings_of_a_rule = 300;
constexpr std::size_t most_first_findings = 10;

/// Returns the markup of a finding: its paragraph, and anything that follows it.
using FindingMarkup = std::function<std::string(const Finding&)>;

std::string html_headline(const Finding& finding, const std::string& link = "") {
    return "<p>" + html_words(headline(finding)) + link + "</p>";
}

std::string html_source(const Finding& finding) {
    std::string lines;
    for (const SourceLine& line : finding.source) {
        lines += fmt::format("<i>{}</i>{}\n", line.number, markup_text(replace_all(line.text, "\t", "    ")));
    }
    return lines.empty() ? ""
                         : fmt::format("<pre tabindex=\"0\">{}{}</pre>", lines,
                                       finding.source.back().number < finding.last_line ? "<i></i>…" : "");
}

std::string html_group(const FindingGroup& group, const FindingMarkup& markup_of) {
    const Finding& first = *group.front();
    const Strings subjects = mapped(group, [&](const Finding* finding) { return markup_of(*finding); });
    std::string advice = first.cause.empty() ? "" : "<dt>Cause</dt><dd>" + html_words(first.cause) + "</dd>";
    advice += first.fix.empty() ? "" : "<dt>Fix</dt><dd>" + html_words(first.fix) + "</dd>";
    return fmt::format("<article data-level=\"{0}\">\n<h3><b>{0}</b> <code>{1}</code></h3>\n{2}{3}</article>",
                       name_of(first.level), info(first.rule).id,
                       html_folded(subjects, most_unfolded_subjects, "finding"),
                       advice.empty() ? "" : "<dl>" + advice + "</dl>");
}

/// Groups the first `most` findings, and returns the HTML of each group.
Strings html_groups(FindingGroup findings, std::size_t most, const FindingMarkup& markup_of) {
    findings.resize(std::min(findings.size(), most));
    return mapped(grouped(findings), [&](const FindingGroup& group) { return html_group(group, markup_of); });
}

std::string html_left_off(std::size_t count, std::size_t most, std::string_view place) {
    return count <= most
               ? ""
               : fmt::format("<p class=\"hint\">{} in {}.</p>\n", counted(count - most, "more finding"), place);
}

}  // namespace

std::string anchor_of(const Finding& finding) {
    return fmt::format("{}-{}", name_of(finding.level), info(finding.rule).id);
}

std::string html_first_findings(const std::vector<const Finding*>& findings) {
    return join(html_groups(findings, most_first_findings, [](const Finding& one) { return html_headline(one); }),
                "\n") +
           html_left_off(findings.size(), most_first_findings, "the list above");
}

PageSection findings_section(const Result& result) {
    std::map<std::string_view, std::size_t> diffs;
    for (std::size_t i = 0; i < result.diffs.size(); ++i) {
        diffs.emplace(result.files[result.diffs[i].file].path, i);
    }
    const FindingMarkup in_full = [&](const Finding& finding) {
        const auto diff = diffs.find(finding.where.path);
        const std::string link =
            diff == diffs.end() ? "" : fmt::format(R"( <a href="#{}">Show the diff</a>)", diff_anchor(diff->second));
        return html_headline(finding, link) + html_source(finding);
    };
    PageSection section{.title = "Findings"};
    std::map<std::pair<Level, Rule>, FindingGroup> by_rule;
    for (const Finding& finding : result.findings) {
        // Leave out the notes about missed lines if the page has diffs, since the diffs and the table of files already
        // show those lines.
        if (finding.rule != Rule::lines_missed || finding.level != Level::note || result.diffs.empty()) {
            by_rule[{finding.level, finding.rule}].push_back(&finding);
            ++section.count;
        }
    }
    for (const auto& [key, findings] : by_rule) {
        section.content += fmt::format("<div id=\"{}\">\n{}{}</div>\n", anchor_of(*findings.front()),
                                       html_folded(html_groups(findings, most_findings_of_a_rule, in_full),
                                                   most_unfolded_groups, fmt::format("{} group", info(key.second).id)),
                                       html_left_off(findings.size(), most_findings_of_a_rule, "the JSON output"));
    }
    return section;
}

}  // namespace covscope::writers
