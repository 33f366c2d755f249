#pragma once

#include <optional>
#include <string>

#include "model/component.hpp"
#include "model/filter.hpp"
#include "sources/outline.hpp"

// Combines the decisions (rulings) of several filter sets on whether some code is measured. Each set applies at one
// stage of the pipeline, such as collection or upload, and code must pass every stage. It passes a stage if any set of
// that stage admits it, because those sets belong to separate runs whose reports are merged. Within a stage, only the
// sets most certain to be in use count.
namespace covscope::coverage {

Ruling joint_ruling(const FilterChoice& sets, const Component& component);
Ruling joint_ruling(const FilterChoice& sets, const Component& component, const std::string& source);

/// These overloads first select the sets that apply to the component or source, and then combine their rulings.
Ruling joint_ruling(const FilterSets& sets, const Component& component);
Ruling joint_ruling(const FilterSets& sets, const Component& component, const std::string& source);

/// The attributes and text patterns that exclude code from coverage, taken from every filter set that applies to the
/// source.
Marks marks_for(const FilterSets& sets, const Component& component, const std::string& source);

/// The explanation for a function that is dropped because the compiler adds the excluded attribute `mark` to it.
Cause cause_of_implied_mark(const Mark& mark);
/// If the compiler gives this function an attribute that `marks` excludes from coverage, returns an explanation of
/// that. `text` is the text of the function's file.
std::optional<Cause> dropped_by_implied_mark(const Marks& marks, const std::string& text,
                                             const sources::Function& function);
/// The filter entry, if any, that drops the function although the filters admit its file.
std::optional<Cause> dropped_by_filter(const FilterSets& sets, const Component& component, const std::string& source,
                                       const std::string& text, const sources::Function& function);

}  // namespace covscope::coverage
