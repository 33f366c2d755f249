#pragma once

#include <map>
#include <optional>
#include <set>

#include "filters/selection.hpp"

namespace covscope::filters {

/// Which patterns matched one subject, or all the sources of a component.
struct PatternHits {
    const Pattern* included_by = nullptr;
    bool unaudited = false;
    /// The keys point into vectors, so these two maps iterate in the selection's order.
    std::map<const PatternSet*, std::set<const Pattern*>> excluded_by;
    std::map<const PatternSet*, Strings> not_included;
    std::optional<Ruling> doubt;

    bool blocked() const { return !excluded_by.empty() || !not_included.empty(); }
};

/// The ruling on code that the patterns drop. It names the first such pattern, and its fix covers all of them. `whole`
/// is true if the hits are for a whole component, and false for one file.
Ruling blocked_ruling(const PatternHits& hits, const Component& component, bool whole);

}  // namespace covscope::filters
