#pragma once

#include <vector>

#include "covscope/model/change.hpp"
#include "model/references.hpp"
#include "model/shared_input.hpp"

namespace covscope::coverage {

/// The components whose own files the change touches: a source, a test, the manifest, or data in their folder.
ComponentKeys changed_components(const Change& change, const Components& components);

/// The changed components, those whose settings, lock files or shared inputs the change touches, all that depend on any
/// of these, and those whose tests it changes.
ComponentKeys affected_components(const Change& change, const Components& components,
                                  const std::vector<SharedInput>& shared_inputs);

}  // namespace covscope::coverage
