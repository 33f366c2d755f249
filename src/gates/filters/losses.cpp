#include "gates/filters/losses.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>

#include <fmt/core.h>

#include "gates/waivers.hpp"

namespace covscope::gates {
namespace {

/// Past this many files for one filter entry, they share one finding.
constexpr std::size_t most_file_findings = 3;

Finding finding_for_file(const Loss& loss) {
    return waived({.rule = Rule::file_filtered,
                   .message = loss.subject + " holds code, but the coverage filters drop it",
                   .where = {loss.subject},
                   .component = loss.component,
                   .cause = loss.ruling.cause().why,
                   .fix = loss.ruling.fix,
                   .filter = loss.ruling.cause().filter},
                  loss.waiver);
}

Finding finding_for_entry(const std::vector<Loss>& alike) {
    const Loss& first = alike.front();
    Strings subjects;
    bool one_component = true;
    bool one_fix = true;
    for (const Loss& loss : alike) {
        subjects.push_back(loss.subject);
        one_component = one_component && loss.component == first.component;
        one_fix = one_fix && loss.ruling.fix == first.ruling.fix;
    }
    const bool is_certain = first.ruling.drops();
    return waived({.rule = is_certain ? Rule::file_filtered : Rule::filter_uncertain,
                   .message = is_certain ? fmt::format("the coverage filters drop {} with code: {}",
                                                       counted(subjects.size(), "file"), listed(subjects))
                                         : "the coverage filters may drop " + listed(subjects),
                   .where = first.ruling.where,
                   .component = one_component ? first.component : "",
                   .cause = first.ruling.cause().why,
                   .fix = first.ruling.fix + (one_fix ? "" : ", and likewise for the others"),
                   .filter = first.ruling.cause().filter},
                  first.waiver);
}

}  // namespace

Findings findings_for(const std::vector<Loss>& losses) {
    std::map<std::tuple<Location, std::string, Location>, std::vector<Loss>> groups;
    for (const Loss& loss : losses) {
        groups[{loss.ruling.where, loss.ruling.why, loss.waiver != nullptr ? loss.waiver->where : Location{}}]
            .push_back(loss);
    }
    Findings findings;
    for (const auto& [entry, alike] : groups) {
        if (alike.front().ruling.drops() && alike.size() <= most_file_findings) {
            std::ranges::transform(alike, std::back_inserter(findings), finding_for_file);
        } else {
            findings.push_back(finding_for_entry(alike));
        }
    }
    return findings;
}

}  // namespace covscope::gates
