#pragma once

#include <map>
#include <optional>
#include <set>

#include "filters/selection.hpp"

namespace covscope::filters {

/// What the sieves did to one subject, or to all the sources of a component.
struct Passage {
    const Pattern* included_by = nullptr;
    bool unaudited = false;
    /// These two are in the order of the selection, since its patterns and sieves lie in vectors.
    std::map<const Sieve*, std::set<const Pattern*>> excluded_by;
    std::map<const Sieve*, Strings> not_included;
    std::optional<Ruling> doubt;

    bool blocked() const { return !excluded_by.empty() || !not_included.empty(); }
};

/// For a passage that is blocked: names the first obstacle, and gives the fix for them all. `whole` says that it is
/// that of the component, and not of one file.
Ruling blocked_ruling(const Passage& passage, const Component& component, bool whole);

}  // namespace covscope::filters
