#include "settle/settle.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "model/grouping.hpp"
#include "settle/superseded.hpp"

namespace covscope::settle {
namespace {

/// A finding, together with the state that `settle` tracks for it.
struct Settling {
    Finding finding;
    /// The verdict that the finding causes if it is an error.
    Failure carries = Failure::fail;
    std::string excuse;
};

Settling raised(Finding finding, const Terms& terms) {
    Failure carries = info(finding.rule).carries;
    if (const auto level = terms.levels.find(finding.rule); level != terms.levels.end() && !finding.is_waived) {
        finding.level = std::min(finding.level, level->second);
    }
    if (terms.strict && finding.level == Level::warning) {
        finding.level = Level::error;
        carries = Failure::fail;
    }
    return {std::move(finding), carries};
}

/// If a waiver or debt entry covers the finding, records the reason and lowers the finding to a note. A finding whose
/// rule gives the verdict `empty` or `error` (nothing was checked, or the check could not run) cannot be waived.
void excuse(Settling& entry, const Terms& terms) {
    if (terms.excuse && info(entry.finding.rule).carries > Failure::empty) {
        entry.excuse = terms.excuse(entry.finding);
    }
    if (!entry.excuse.empty()) {
        entry.finding.level = Level::note;
        entry.finding.is_waived = true;
    }
}

using Group = std::vector<const Settling*>;

/// Groups the findings that are shown together. The groups are ordered by their first finding.
std::vector<Group> groups_of(const std::vector<Settling>& entries) {
    std::vector<Group> groups;
    std::map<std::tuple<Rule, Level, std::string_view, std::string_view>, std::size_t> positions;
    for (const Settling& entry : entries) {
        const Finding& finding = entry.finding;
        std::size_t position = groups.size();
        if (finding.grouping) {
            position =
                positions.try_emplace({finding.rule, finding.level, finding.grouping->key, entry.excuse}, position)
                    .first->second;
        }
        (position == groups.size() ? groups.emplace_back() : groups[position]).push_back(&entry);
    }
    return groups;
}

void add_shown(Finding finding, const std::string& excuse, Findings& shown) {
    finding.grouping.reset();
    finding.message += excuse.empty() ? "" : " (" + excuse + ")";
    shown.push_back(std::move(finding));
}

Findings shown_findings(const std::vector<Settling>& entries) {
    Findings shown;
    for (const Group& group : groups_of(entries)) {
        const Settling& first = *group.front();
        if (!first.finding.grouping) {
            add_shown(first.finding, first.excuse, shown);
            continue;
        }
        const Grouping& grouping = *first.finding.grouping;
        const Arrangement& arrange =
            first.finding.is_waived && grouping.arrange_excused ? grouping.arrange_excused : grouping.arrange;
        for (Finding& finding : arrange(mapped(group, [](const Settling* one) { return &one->finding; }))) {
            add_shown(std::move(finding), first.excuse, shown);
        }
    }
    return shown;
}

void give_verdict(const std::vector<Settling>& entries, Result& result) {
    std::optional<Failure> worst;
    for (const Settling& entry : entries) {
        if (entry.finding.level == Level::error) {
            worst = std::min(worst.value_or(entry.carries), entry.carries);
        }
    }
    const std::optional<Checked> checked = Checked::of(result.checked);
    if (!checked && worst.value_or(Failure::fail) > Failure::empty) {
        result.findings.push_back({.rule = Rule::nothing_checked, .message = "there was nothing to check"});
        worst = Failure::empty;
    }
    result.verdict = worst ? Verdict(*worst) : Verdict(*checked);
}

/// Gives each error that has no fix the general remedy of its rule.
void add_missing_fixes(Findings& findings) {
    for (Finding& finding : findings) {
        if (finding.level == Level::error && finding.fix.empty()) {
            const std::string_view remedy = info(finding.rule).remedy;
            finding.fix = lower(remedy.substr(0, 1)).append(remedy.substr(1, remedy.size() - 2));
        }
    }
}

}  // namespace

Findings settle(Result& result, const Terms& terms) {
    std::vector<Settling> entries;
    entries.reserve(result.findings.size());
    for (Finding& finding : result.findings) {
        excuse(entries.emplace_back(raised(std::move(finding), terms)), terms);
    }
    Superseding superseding;
    std::ranges::for_each(entries, [&](const Settling& entry) { superseding.add(entry.finding); });
    std::erase_if(entries, [&](const Settling& entry) { return superseding.drops(entry.finding); });
    for (Finding& finding : terms.review ? terms.review() : Findings{}) {
        entries.push_back(raised(std::move(finding), terms));
    }
    result.findings = shown_findings(entries);
    give_verdict(entries, result);
    add_missing_fixes(result.findings);
    std::ranges::stable_sort(result.findings, {}, &Finding::level);
    Findings each;
    each.reserve(entries.size());
    std::ranges::for_each(entries, [&](Settling& entry) { each.push_back(std::move(entry.finding)); });
    return each;
}

void join_findings(Result& result, const Result& other) {
    std::set<std::tuple<Rule, std::string_view, std::string_view>> known;
    for (const Finding& finding : result.findings) {
        known.emplace(finding.rule, finding.where.path, finding.message);
    }
    append(result.findings, those_that(other.findings, [&](const Finding& finding) {
               return !known.contains({finding.rule, finding.where.path, finding.message});
           }));
    std::ranges::stable_sort(result.findings, {}, &Finding::level);
    if (const auto failure = other.verdict.failure()) {
        result.verdict = Verdict(std::min(*failure, result.verdict.failure().value_or(*failure)));
    }
}

Levels strictest(Levels first, const Levels& second) {
    for (const auto& [rule, level] : second) {
        Level& known = first.try_emplace(rule, level).first->second;
        known = std::min(known, level);
    }
    return first;
}

}  // namespace covscope::settle
