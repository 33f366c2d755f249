#pragma once

#include <string_view>

#include "coverage/facts.hpp"
#include "coverage/job.hpp"
#include "model/filter.hpp"
#include "shipping/policy.hpp"

namespace covscope::coverage {

/// What the `filters` command finds out by testing the required components against the filter sets.
struct FilterSurvey {
    FilterFacts facts;
    /// The sets that apply to a required component.
    FilterChoice applied;
    /// For each component and each filter set that applies to it: whether the set admits or drops the component, and
    /// why.
    Table rulings;
    std::vector<ComponentRow> components;
    /// The files with code that the filters drop or may drop, each with its component.
    std::vector<FilterLoss> rows;
};

/// `flag_origin` is the placeholder that a filter from the command line has as its file path.
FilterSurvey survey_filters(const FilterSets& sets, shipping::Policy& policy, const Job& job,
                            std::string_view flag_origin);

}  // namespace covscope::coverage
