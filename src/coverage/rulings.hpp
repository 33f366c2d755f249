#pragma once

#include <optional>
#include <string>

#include "model/component.hpp"
#include "model/filter.hpp"
#include "sources/outline.hpp"

// What several filter sets do together. The sets of one stage are separate runs whose reports add up, so one that
// admits is enough, unless another is surer to be in use. Each stage sees only what the one before let through, so one
// stage that drops is enough.
namespace covscope::coverage {

Ruling joint_ruling(const FilterChoice& sets, const Component& component);
Ruling joint_ruling(const FilterChoice& sets, const Component& component, const std::string& source);

/// The same, of all the sets that are about it.
Ruling joint_ruling(const FilterSets& sets, const Component& component);
Ruling joint_ruling(const FilterSets& sets, const Component& component, const std::string& source);

/// The marks of every set that is about the source.
Marks marks_for(const FilterSets& sets, const Component& component, const std::string& source);

/// Why an excluded attribute drops functions on which nobody wrote it.
Cause cause_of_implied_mark(const Mark& mark);
/// The same, if one of the marks drops this function so. `text` is that of its file.
std::optional<Cause> dropped_by_implied_mark(const Marks& marks, const std::string& text,
                                             const sources::Function& function);
/// The filter entry that drops the function from a file that it admits, if one does.
std::optional<Cause> dropped_by_filter(const FilterSets& sets, const Component& component, const std::string& source,
                                       const std::string& text, const sources::Function& function);

}  // namespace covscope::coverage
