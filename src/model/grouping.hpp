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

/// Says how to combine findings that differ only in their subject (a file, function, component or test). A rule gives a
/// separate finding for each subject, so that a waiver can match each one. `settle` then collects the findings with the
/// same rule, key, level and waiver, and passes them to `arrange`.
struct Grouping {
    std::string key;
    Arrangement arrange;
    /// If set, it is used in place of `arrange` for findings that a waiver or debt excuses.
    Arrangement arrange_excused{};
};

/// Makes an Arrangement that leaves a group of up to `most_single` findings as it is. A larger group becomes one
/// finding: `join` rewrites the group's first finding to describe all the subjects.
Arrangement joining(std::size_t most_single, std::function<void(Finding& first, const Subjects& all)> join);

inline std::shared_ptr<const Grouping> grouped(Grouping grouping) {
    return std::make_shared<const Grouping>(std::move(grouping));
}

}  // namespace covscope
