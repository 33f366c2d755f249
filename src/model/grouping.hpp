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

/// How findings that differ only in their subject become one. A rule gives one finding for each subject, so that
/// waivers can match each. `settle` then joins those with the same rule, key, level and waiver.
struct Grouping {
    std::string key;
    /// Up to this many stay as they are.
    std::size_t most_single = 0;
    /// Rewrites the first finding so that it speaks of all the subjects.
    std::function<void(Finding& first, const Subjects& all)> join;
};

inline std::shared_ptr<const Grouping> grouped(Grouping grouping) {
    return std::make_shared<const Grouping>(std::move(grouping));
}

}  // namespace covscope
