#pragma once

#include <map>
#include <optional>
#include <set>

#include "filters/selection.hpp"

namespace covscope::filters {

/// The result of trying the patterns on one file or component, or on all the sources of a component.
struct PatternHits {
    const Pattern* included_by = nullptr;
    bool unaudited = false;
    /// The keys point into the selection's vector of pattern sets, so these two maps iterate in that vector's order.
    std::map<const PatternSet*, std::set<const Pattern*>> excluded_by;
    std::map<const PatternSet*, Strings> not_included;
    std::optional<Ruling> doubt;

    bool blocked() const { return !excluded_by.empty() || !not_included.empty(); }
};

/// Builds the `dropped` ruling. It gives the first pattern that drops the code as the cause, and its fix lists a change
/// for every such pattern. `whole` is true if the hits are for a whole component, and false for one file.
Ruling blocked_ruling(const PatternHits& hits, const Component& component, bool whole);

}  // namespace covscope::filters
