#pragma once

#include <optional>
#include <string>

#include "model/component.hpp"
#include "model/filter.hpp"
#include "sources/outline.hpp"

// Combines the rulings of several filter sets. The sets of one stage are separate runs whose reports are merged, so
// code passes a stage if any set admits it. Only the sets with the strongest evidence of being used count. Stages run
// in sequence, so code is dropped if any stage drops it.
namespace covscope::coverage {

Ruling joint_ruling(const FilterChoice& sets, const Component& component);
Ruling joint_ruling(const FilterChoice& sets, const Component& component, const std::string& source);

/// These overloads first select the sets that apply to the component or source, and then combine their rulings.
Ruling joint_ruling(const FilterSets& sets, const Component& component);
Ruling joint_ruling(const FilterSets& sets, const Component& component, const std::string& source);

/// The exclusion marks of every set that applies to the source.
Marks marks_for(const FilterSets& sets, const Component& component, const std::string& source);

/// The explanation for a function that is dropped because the compiler adds the excluded attribute `mark` to it.
Cause cause_of_implied_mark(const Mark& mark);
/// Returns `cause_of_implied_mark` if the compiler adds an attribute to this function that `marks` excludes. `text` is
/// the text of the function's file.
std::optional<Cause> dropped_by_implied_mark(const Marks& marks, const std::string& text,
                                             const sources::Function& function);
/// The filter entry, if any, that drops the function although the filters admit its file.
std::optional<Cause> dropped_by_filter(const FilterSets& sets, const Component& component, const std::string& source,
                                       const std::string& text, const sources::Function& function);

}  // namespace covscope::coverage
