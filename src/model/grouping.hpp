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

/// Gives what to show for the members of a group.
using Arrangement = std::function<Findings(const std::vector<const Finding*>& members)>;

/// How findings that differ only in their subject are shown together. A rule gives one finding for each subject, so
/// that waivers can match each. `settle` then arranges those with the same rule, key, level and waiver.
struct Grouping {
    std::string key;
    Arrangement arrange;
    /// If set, it takes the place of `arrange` for members that a waiver or debt excuses.
    Arrangement arrange_excused{};
};

/// Up to `most_single` members stay as they are. Of more, `join` rewrites the first to speak of all their subjects.
Arrangement joining(std::size_t most_single, std::function<void(Finding& first, const Subjects& all)> join);

inline std::shared_ptr<const Grouping> grouped(Grouping grouping) {
    return std::make_shared<const Grouping>(std::move(grouping));
}

}  // namespace covscope
