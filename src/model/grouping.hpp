#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "covscope/model/finding.hpp"

namespace covscope {

using Subjects = std::vector<Subject>;

/// Turns the findings of one group into the findings to show.
using Arrangement = std::function<Findings(const std::vector<const Finding*>& members)>;

/// Says how to combine findings that differ only in their subject (a file, function, component or test). Rules report
/// each subject separately, so that it can be waived on its own. Afterwards, `settle` collects the findings that have
/// the same rule, key, level and waiver, and passes them to `arrange` to be combined.
struct Grouping {
    std::string key;
    Arrangement arrange;
    /// If set, this function is used in place of `arrange` for the findings that are waived or are recorded in the debt
    /// file.
    Arrangement arrange_excused{};
};

/// Makes an Arrangement that leaves a group of up to `most_single` findings as it is. A larger group becomes one
/// finding: `join` rewrites the group's first finding to describe all the subjects.
Arrangement joining(std::size_t most_single, std::function<void(Finding& first, const Subjects& all)> join);

inline std::shared_ptr<const Grouping> grouped(Grouping grouping) {
    return std::make_shared<const Grouping>(std::move(grouping));
}

}  // namespace covscope
