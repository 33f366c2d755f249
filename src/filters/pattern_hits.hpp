#pragma once

#include <map>
#include <optional>
#include <set>

#include "filters/selection.hpp"

namespace covscope::filters {

/// What the pattern sets did to one subject, or to all the sources of a component.
struct PatternHits {
    const Pattern* included_by = nullptr;
    bool unaudited = false;
    /// The pointers are into vectors, so these two maps keep the selection's order.
    std::map<const PatternSet*, std::set<const Pattern*>> excluded_by;
    std::map<const PatternSet*, Strings> not_included;
    std::optional<Ruling> doubt;

    bool blocked() const { return !excluded_by.empty() || !not_included.empty(); }
};

/// The ruling on code that the patterns drop: it names the first pattern, and its fix covers them all. `whole` says
/// that the hits are those of a component, and not of one file.
Ruling blocked_ruling(const PatternHits& hits, const Component& component, bool whole);

}  // namespace covscope::filters
