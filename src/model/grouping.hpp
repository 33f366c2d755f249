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

/// How findings that differ only in their subject are shown together. A rule gives one finding for each subject, so
/// that waivers can match each. `settle` then passes the findings that share a rule, key, level and waiver to
/// `arrange`.
struct Grouping {
    std::string key;
    Arrangement arrange;
    /// If set, it is used in place of `arrange` for findings that a waiver or debt excuses.
    Arrangement arrange_excused{};
};

/// Shows a group of up to `most_single` findings one by one. A larger group becomes one finding: `join` rewrites the
/// first to describe all the subjects.
Arrangement joining(std::size_t most_single, std::function<void(Finding& first, const Subjects& all)> join);

inline std::shared_ptr<const Grouping> grouped(Grouping grouping) {
    return std::make_shared<const Grouping>(std::move(grouping));
}

}  // namespace covscope
