#pragma once

#include "coverage/ownership.hpp"

namespace covscope::coverage {

/// It takes the reports to be needed.
ReportHealth health_of(const Ownership& ownership);

}  // namespace covscope::coverage
