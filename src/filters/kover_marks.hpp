#pragma once

#include "filters/search.hpp"

namespace covscope::filters {

/// Kover's filters are not audited, but the annotations that a Gradle script has it exclude are marks in the source.
void add_kover_marks(Search& search);

}  // namespace covscope::filters
