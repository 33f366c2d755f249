#pragma once

#include <optional>

#include "coverage/functions.hpp"
#include "coverage/ownership.hpp"

namespace covscope::audit {

/// Adds the tables and the summary of `explain`, for the result's one file. `code` is set if that file is judged by
/// function.
void add_explanation(const coverage::Ownership& ownership, std::optional<coverage::MeasuredCode> code, Result& result);

}  // namespace covscope::audit
