#pragma once

#include "coverage/ownership.hpp"

namespace covscope::coverage {

/// Checks whether the reports are usable. The result's `are_needed` is always true, and the caller may clear it.
ReportHealth health_of(const Ownership& ownership);

}  // namespace covscope::coverage
