#pragma once

#include <vector>

#include "covscope/model/change.hpp"
#include "model/references.hpp"
#include "model/shared_input.hpp"

namespace covscope::coverage {

/// The components whose own files the change touches: a source, a test, the manifest, or data in their folder.
ComponentKeys changed_components(const Change& change, const Components& components);

/// Those, the ones whose settings, lock files or shared inputs it touches, all that depend on any of them, and the ones
/// whose tests it changes.
ComponentKeys affected_components(const Change& change, const Components& components,
                                  const std::vector<SharedInput>& shared_inputs);

}  // namespace covscope::coverage
