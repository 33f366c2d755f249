#pragma once

#include <string>

#include "model/component.hpp"
#include "model/filter.hpp"

// What several filter sets do together. The sets of one stage are separate runs whose reports add up, so one that
// admits is enough, unless another is surer to be in use. Each stage sees only what the one before let through, so one
// stage that drops is enough.
namespace covscope::gates {

Ruling joint_ruling(const FilterChoice& sets, const Component& component);
Ruling joint_ruling(const FilterChoice& sets, const Component& component, const std::string& source);

/// The same, of all the sets that are about it.
Ruling joint_ruling(const FilterSets& sets, const Component& component);
Ruling joint_ruling(const FilterSets& sets, const Component& component, const std::string& source);
Ruling joint_ruling(const FilterSets& sets, const Component& component, const std::string& source,
                    std::string_view function);

/// For a mark whose attribute the compiler puts on functions unasked.
Cause cause_of_implied_mark(const Mark& mark);

/// The marks of every set that is about the source.
Marks marks_for(const FilterSets& sets, const Component& component, const std::string& source);

}  // namespace covscope::gates
