#pragma once

#include <optional>
#include <string>

#include "model/component.hpp"
#include "model/filter.hpp"
#include "sources/outline.hpp"

// The combined ruling of several filter sets. Sets of one stage are separate runs whose reports add up, so one that
// admits the code is enough, unless another is more surely in use. Stages run in sequence, so one stage that drops the
// code is enough.
namespace covscope::coverage {

Ruling joint_ruling(const FilterChoice& sets, const Component& component);
Ruling joint_ruling(const FilterChoice& sets, const Component& component, const std::string& source);

/// The same, for all the sets that apply to the component or source.
Ruling joint_ruling(const FilterSets& sets, const Component& component);
Ruling joint_ruling(const FilterSets& sets, const Component& component, const std::string& source);

/// The exclusion marks of every set that applies to the source.
Marks marks_for(const FilterSets& sets, const Component& component, const std::string& source);

/// Explains that the mark drops functions because the compiler adds its attribute to them.
Cause cause_of_implied_mark(const Mark& mark);
/// That cause, if one of the marks drops this function in that way. `text` is the text of the function's file.
std::optional<Cause> dropped_by_implied_mark(const Marks& marks, const std::string& text,
                                             const sources::Function& function);
/// The filter entry, if any, that drops the function although the filters admit its file.
std::optional<Cause> dropped_by_filter(const FilterSets& sets, const Component& component, const std::string& source,
                                       const std::string& text, const sources::Function& function);

}  // namespace covscope::coverage
