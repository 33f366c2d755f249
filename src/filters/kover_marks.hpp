#pragma once

#include "filters/search.hpp"

namespace covscope::filters {

/// Finds the annotations that Gradle scripts tell Kover to exclude with `annotatedBy`, and adds a `Mark` that
/// recognises each in source code. Kover's other filters are not audited.
void add_kover_marks(Search& search);

}  // namespace covscope::filters
