#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "writers/html/parts.hpp"

namespace covscope::writers {
namespace {

constexpr std::size_t most_subjects_in_a_reason = 5;
constexpr std::size_t longest_reason = 240;
constexpr std::size_t longest_subject = 60;

/// Lists the subjects of the group's findings, except that of the first finding. The subjects are component names if
/// the group spans several components. Otherwise they are function or file names.
Strings other_subjects(const FindingGroup& group) {
    const auto is_elsewhere = [&](const Finding* one) { return one->component != group.front()->component; };
    const bool spans_components = std::ranges::any_of(group, is_elsewhere);
    std::set<std::string_view> seen{""};
    Strings subjects;
    for (const Finding* finding : group) {
        const std::string& subject = spans_components        ? finding->component
                                     : finding->name.empty() ? finding->where.path
                                                             : finding->name;
        if (seen.insert(subject).second && finding != group.front()) {
            subjects.push_back(shortened(subject, longest_subject));
        }
    }
    return subjects;
}

std::string html_reason(const FindingGroup& group) {
    const Finding& first = *group.front();
    const Strings others = other_subjects(group);
    return fmt::format("<li data-level=\"{}\"><a href=\"#{}\">{}{}</a> {}{}</li>\n", name_of(first.level),
                       anchor_of(first), group.size() > 1 ? fmt::format("{} × ", group.size()) : "",
                       info(first.rule).id, html_words(shortened(first.message, longest_reason)),
                       others.empty() ? "" : "; likewise " + html_words(listed(others, most_subjects_in_a_reason)));
}

}  // namespace

std::string html_reasons(const Result& result) {
    const Level deciding = result.verdict.passed() ? Level::warning : Level::error;
    // Sort the rules by the verdict that each causes, so that the rule which decided the verdict comes first.
    std::map<std::pair<Failure, Rule>, FindingGroup> by_rule;
    for (const Finding& finding : result.findings) {
        if (finding.level == deciding) {
            by_rule[{info(finding.rule).carries, finding.rule}].push_back(&finding);
        }
    }
    const Strings reasons = mapped(by_rule, [](const auto& entry) { return html_reason(entry.second); });
    return reasons.empty() ? "" : "<ul class=\"reasons\">\n" + join(reasons, "") + "</ul>\n";
}

}  // namespace covscope::writers
