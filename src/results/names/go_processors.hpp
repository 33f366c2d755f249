#pragma once

#include <vector>

#include "model/name_set.hpp"

namespace covscope::results {

/// Removes the processor count, such as `-8`, that Go appends to each benchmark's name unless the count is 1. A
/// sub-benchmark's own name may also end in a number, as in `Sort/size-8`, so all the names in the file are compared to
/// decide which suffixes are processor counts.
void drop_processor_counts(std::vector<NameEntry>& entries);

}  // namespace covscope::results
