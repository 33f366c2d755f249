#pragma once

#include "model/component.hpp"
#include "sources/index.hpp"

namespace covscope::manifests {

/// Makes shipped whatever a shipped component references, sets `required`, and sorts by manifest and name.
void settle_requirements(Components& components, sources::Index& index);

}  // namespace covscope::manifests
