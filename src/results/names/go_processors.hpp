#pragma once

#include <vector>

#include "model/name_set.hpp"

namespace covscope::results {

/// Go ends each benchmark's name in the processor count, such as `-8`, unless that is 1. A sub-benchmark's own name may
/// end in the same way, so all the names of a file decide which endings are counts.
void drop_processor_counts(std::vector<NameEntry>& entries);

}  // namespace covscope::results
