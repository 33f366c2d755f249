#pragma once

#include "filters/search.hpp"

namespace covscope::filters {

/// Kover's filters are not audited, but the annotations that a Gradle script tells it to exclude are added as marks.
void add_kover_marks(Search& search);

}  // namespace covscope::filters
