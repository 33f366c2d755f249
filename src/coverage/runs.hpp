#pragma once

#include <cstddef>

#include "model/evidence.hpp"

namespace covscope::coverage {

/// How many test runs wrote the reports. One run may write several formats, as Jest does by default, and a merge of
/// other reports does not count as a run.
std::size_t count_runs(const Evidence& evidence);

}  // namespace covscope::coverage
