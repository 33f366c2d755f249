#pragma once

#include <optional>

#include "coverage/functions.hpp"
#include "coverage/ownership.hpp"

namespace covscope::audit {

/// Adds the tables and the summary of `explain` for the only file in `result.files`. `code` is set if that file's
/// functions are checked one by one against the reports.
void add_explanation(const coverage::Ownership& ownership, std::optional<coverage::MeasuredCode> code, Result& result);

}  // namespace covscope::audit
