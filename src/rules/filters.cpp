// Rules on what the coverage filters drop. They need no test run.
#include <algorithm>
#include <array>
#include <tuple>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "model/grouping.hpp"
#include "rules/coverage.hpp"
#include "rules/subjects.hpp"

namespace covscope::rules {
namespace {

using coverage::FilterFacts;
using coverage::FilterLoss;

/// If one filter entry drops more than this many files, they share one finding.
constexpr std::size_t most_single_files = 3;

/// Sets the finding's subject and cause from `loss`, and points the finding at the filter entry that drops the code.
/// The finding has no location if the entry came from the command line.
Finding at_entry(const FilterLoss& loss, Finding finding) {
    finding =
        about(loss.path.empty() ? subject_of(*loss.component) : subject_of(loss.component, loss.path, loss.function),
              loss.cause, std::move(finding));
    finding.where = loss.where;
    return finding;
}

/// `arrange` may merge several findings into one. This wrapper corrects the merged finding so that it fits all of them.
/// If their components differ, it clears the component. If their fixes differ, it appends "and likewise for the others"
/// to the fix.
Arrangement blending(Arrangement arrange) {
    return [arrange = std::move(arrange)](const std::vector<const Finding*>& members) {
        Findings shown = arrange(members);
        if (Finding& joined = shown.front(); shown.size() == 1) {
            const auto differs_in = [&](std::string Finding::*field) {
                return std::ranges::any_of(members,
                                           [&](const Finding* member) { return member->*field != joined.*field; });
            };
            joined.component = differs_in(&Finding::component) ? "" : joined.component;
            joined.fix += differs_in(&Finding::fix) ? ", and likewise for the others" : "";
        }
        return shown;
    };
}

/// Sorts the losses by the filter entry that causes them.
std::vector<const FilterLoss*> in_order_of_entries(std::vector<const FilterLoss*> losses) {
    std::ranges::stable_sort(losses, {}, [](const FilterLoss* loss) { return std::tie(loss->where, loss->cause.why); });
    return losses;
}

Finding of_dropped_file(const FilterLoss& loss) {
    const auto join = [where = loss.where](Finding& first, const Subjects& all) {
        first.message = fmt::format("the coverage filters drop {} with code: {}", counted(all.size(), "file"),
                                    listed(mapped(all, &Subject::path)));
        first.where = where;
    };
    return about(subject_of(loss.component, loss.path), loss.cause,
                 {.rule = Rule::file_filtered,
                  .message = loss.path + " holds code, but the coverage filters drop it",
                  .grouping = grouped({loss.cause.why, blending(joining(most_single_files, join))})});
}

Finding of_uncertain_ruling(const FilterLoss& loss) {
    const auto join = [](Finding& first, const Subjects& all) {
        first.message =
            "the coverage filters may drop " +
            listed(mapped(all, [](const Subject& one) { return one.path.empty() ? one.component : one.path; }));
    };
    return at_entry(
        loss, {.rule = Rule::filter_uncertain, .grouping = grouped({loss.cause.why, blending(joining(0, join))})});
}

Findings of_filter_arguments(const FilterFacts& facts) {
    Findings findings = of_discovery(*facts.discovery);
    for (const std::string& argument : facts.unmatched_arguments) {
        findings.push_back({.rule = Rule::no_filters,
                            .message = excerpt(argument) + " matches no file",
                            .fix = "check the path, which is relative to the working directory"});
    }
    return findings;
}

Findings of_dropped_code(const FilterFacts& facts) {
    Findings findings;
    std::vector<const FilterLoss*> others;
    for (const FilterLoss& loss : facts.components) {
        if (loss.is_certain) {
            findings.push_back(at_entry(
                loss, {.rule = Rule::component_filtered,
                       .message = loss.component->name + " must be measured, but the coverage filters drop it"}));
        } else {
            others.push_back(&loss);
        }
    }
    std::ranges::for_each(facts.files, [&](const FilterLoss& loss) { others.push_back(&loss); });
    for (const FilterLoss* loss : in_order_of_entries(std::move(others))) {
        findings.push_back(loss->is_certain ? of_dropped_file(*loss) : of_uncertain_ruling(*loss));
    }
    return findings;
}

/// The compiler puts attributes on some hand-written functions, so a filter that excludes such an attribute drops them.
/// Reports those functions, with one shared finding per attribute.
Findings of_dropped_functions(const FilterFacts& facts) {
    const auto join = [](Finding& first, const Subjects& all) {
        first.message = fmt::format("the coverage filters drop {}: {}", counted(all.size(), "function"),
                                    listed(mapped(all, &Subject::name)));
    };
    return mapped(in_order_of_entries(mapped(facts.functions, [](const FilterLoss& loss) { return &loss; })),
                  [&](const FilterLoss* loss) {
                      return at_entry(*loss, {.rule = Rule::function_filtered,
                                              .grouping = grouped({loss->cause.why, blending(joining(0, join))})});
                  });
}

Findings of_missing_filters(const FilterFacts& facts) {
    if (facts.required == 0 || facts.unfiltered < facts.required || facts.invalid_entries > 0 ||
        facts.damaged_files > 0) {
        return {};
    }
    return {{.rule = Rule::no_filters,
             .message = "no coverage filter was found that applies to a required component",
             .cause = facts.not_audited > 0 ? "those that were found could not be audited" : "",
             .fix = facts.not_audited > 0
                        ? "run `covscope release` after coverage instead, which judges what the reports hold"
                        : "name the settings file or script, or pass the tool's command line with --command"}};
}

Findings of_filter_job(const FilterFacts& facts) {
    return of_selectors(facts.unmatched_selectors);
}

}  // namespace

std::span<const FilterRule> filter_rules() {
    static constexpr std::array<FilterRule, 5> families{of_filter_arguments, of_dropped_code, of_dropped_functions,
                                                        of_missing_filters, of_filter_job};
    return families;
}

}  // namespace covscope::rules
