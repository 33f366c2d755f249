#pragma once

#include <optional>
#include <string>

#include "covscope/model/component.hpp"
#include "covscope/model/filter.hpp"

// What several filter sets do together. The sets of one stage are separate runs whose reports add up, so one that
// admits is enough. Each stage sees only what the one before let through, so one stage that drops is enough.
namespace covscope::gates {

Ruling joint_ruling(const FilterSets& sets, const Component& component);
Ruling joint_ruling(const FilterSets& sets, const Component& component, const std::string& source);

/// The joint ruling, if it is that the component is dropped.
std::optional<Ruling> dropping(const FilterSets& sets, const Component& component);
/// The joint ruling, if it is that the source is dropped, alone or with its whole component.
std::optional<Ruling> dropping(const FilterSets& sets, const Component& component, const std::string& source);

}  // namespace covscope::gates
