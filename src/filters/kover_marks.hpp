#pragma once

#include "filters/search.hpp"

namespace covscope::filters {

/// Adds an exclusion mark for each annotation that a Gradle script tells Kover to exclude. Kover's other filters are
/// not audited.
void add_kover_marks(Search& search);

}  // namespace covscope::filters
