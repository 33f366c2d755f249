#pragma once

#include "coverage/ownership.hpp"

namespace covscope::coverage {

/// The result has `are_needed` set. The caller may clear it.
ReportHealth health_of(const Ownership& ownership);

}  // namespace covscope::coverage
