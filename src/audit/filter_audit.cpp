#include "audit/filter_audit.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "coverage/filtering.hpp"
#include "rules/coverage.hpp"
#include "rules/subjects.hpp"
#include "settle/coverage.hpp"
#include "settle/statuses.hpp"

namespace covscope::audit {
namespace {

/// The findings for filter settings that could not be used, and for patterns that match nothing. Duplicates are
/// dropped, since the same filter entry can appear in several filter sets, or twice in one set.
Findings faults_of(const filters::Survey& found, const FilterChoice& applied) {
    Findings faults = found.findings;
    std::set<std::pair<Location, std::string>> seen;
    for (const FilterSet* set : applied) {
        append(faults, those_that(set->faults ? set->faults() : Findings{}, [&](const Finding& fault) {
                   return seen.emplace(fault.where, fault.message).second;
               }));
    }
    for (Finding& fault : faults) {
        fault.subject.kind = Subject::Kind::filter_entry;
        // Blank the location of a filter from the command line, since other programs expect a location to be a file.
        fault.where = fault.where.path == filters::flag_origin ? Location{} : fault.where;
    }
    return faults;
}

std::size_t count_of(Rule rule, const Findings& findings) {
    return static_cast<std::size_t>(std::ranges::count(findings, rule, &Finding::rule));
}

/// Formats the nonzero counts, as in "2 dropped, 1 admitted".
std::string tally(const Counts& counts) {
    const Counts some = those_that(counts, [](const auto& one) { return one.second > 0; });
    return join(mapped(some, [](const auto& one) { return fmt::format("{} {}", one.second, one.first); }), ", ");
}

void summarise_filters(const coverage::FilterFacts& facts, Result& result) {
    const auto ruled = [&](std::string_view ruling) {
        return static_cast<std::size_t>(std::ranges::count(result.components, ruling, &ComponentRow::ruling));
    };
    const auto files =
        static_cast<std::size_t>(std::ranges::count(facts.files, true, &coverage::FilterLoss::is_certain));
    result.counts = {{"filter_sets", facts.sets_applied}, {"required", facts.required},
                     {"admitted", ruled("admitted")},     {"dropped", ruled("dropped")},
                     {"waived", ruled("waived")},         {"uncertain", ruled("uncertain")},
                     {"unfiltered", facts.unfiltered},    {"files_dropped", files},
                     {"invalid", facts.invalid_entries},  {"not_audited", facts.not_audited}};
    const std::string components = tally({{"dropped", ruled("dropped")},
                                          {"waived", ruled("waived")},
                                          {"uncertain", ruled("uncertain")},
                                          {"admitted", ruled("admitted")},
                                          {"with no filter", facts.unfiltered}});
    result.summary = {
        fmt::format("checked {} against {}{}{}", counted(facts.required, "required component"),
                    counted(facts.sets_applied, "filter set"), facts.required > 0 ? ": " : "", components),
        tally({{files == 1 ? "file with code dropped" : "files with code dropped", files},
               {facts.invalid_entries == 1 ? "invalid filter" : "invalid filters", facts.invalid_entries},
               {"not audited", facts.not_audited}})};
    std::erase(result.summary, "");
}

}  // namespace

void audit_filter_sets(Revision& revision, const filters::Survey& found, Strings unmatched_arguments,
                       const coverage::Job& job, const Circumstances& circumstances, Result& result) {
    coverage::FilterSurvey survey = coverage::survey_filters(found.sets, revision.policy(), job, filters::flag_origin);
    coverage::FilterFacts& facts = survey.facts;
    const Findings faults = faults_of(found, survey.applied);
    facts.unmatched_arguments = std::move(unmatched_arguments);
    facts.invalid_entries = count_of(Rule::invalid_filter, faults);
    facts.not_audited = count_of(Rule::not_audited, faults);
    facts.damaged_files = count_of(Rule::bad_input, faults);
    std::ranges::for_each(rules::filter_rules(),
                          [&](rules::FilterRule family) { append(result.findings, family(facts)); });
    append(result.findings, faults);

    const coverage::Snapshot snapshot{revision.policy(), [&found]() -> const FilterSets& { return found.sets; },
                                      revision.config()};
    settle::Waivers waivers(snapshot.config.waivers, circumstances.today);
    const settle::AbsentFunctions absent = settle::absent_functions_in(facts);
    const Decisions decisions(
        snapshot, waivers, circumstances.debt, absent, [](const std::string&) { return false; }, circumstances);
    const settle::Excuses& excuses = decisions.excuses();
    settle::Terms terms = settle::terms_for(excuses, nullptr);
    terms.levels = snapshot.config.rules;
    terms.strict = circumstances.strict;
    result.checked = facts.required - facts.unfiltered + facts.invalid_entries;
    settle::settle(result, terms);

    result.components = std::move(survey.components);
    settle::settle_presences(result.components, excuses);
    for (const coverage::FilterLoss& file : survey.rows) {
        const Status status = excuses.for_absence(rules::subject_of(file.component, file.path)) ? Status::waived
                              : file.is_certain                                                 ? Status::not_measured
                                                                                                : Status::uncertain;
        result.files.push_back({file.path, status, file.cause.why, {file.component->name}});
    }
    if (facts.required > facts.unfiltered) {
        result.tables.push_back(std::move(survey.rulings));
    }
    summarise_filters(facts, result);
    job.summarise(revision.components(), result);
}

}  // namespace covscope::audit
