#pragma once

#include <vector>

#include "covscope/model/change.hpp"
#include "model/references.hpp"
#include "model/shared_input.hpp"

namespace covscope::coverage {

/// The components whose own files the change touches: a source, a test, the manifest, or data in their folder.
ComponentKeys changed_components(const Change& change, const Components& components);

/// The components that the change may affect: the changed components, the components whose settings, lock files or
/// shared inputs changed, and every component that depends on any of those. A component is also affected if its test
/// project changed.
ComponentKeys affected_components(const Change& change, const Components& components,
                                  const std::vector<SharedInput>& shared_inputs);

}  // namespace covscope::coverage
