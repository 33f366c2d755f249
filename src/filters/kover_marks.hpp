#pragma once

#include "filters/search.hpp"

namespace covscope::filters {

/// A Gradle script can use Kover's `annotatedBy` to exclude annotated code. For each such annotation, adds a `Mark`
/// that recognises the annotation in source code. Kover's other filters are not audited.
void add_kover_marks(Search& search);

}  // namespace covscope::filters
