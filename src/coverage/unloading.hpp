#pragma once

#include <string>

#include "coverage/comparison.hpp"

namespace covscope::coverage {

/// Evidence that a change stopped the tests from loading a file or component. Many collectors list only loaded code, so
/// such a change removes the code from the reports without editing it.
struct Unloading {
    /// The changed file that most likely stopped the tests from loading the code, or "".
    std::string culprit;
    /// Whether the change may still be the cause when `culprit` is empty, because it edits tests, or settings that may
    /// decide which tests run.
    bool is_possible = false;
};

/// Looks for the changed file that stopped the tests from loading `subject`, which is a file or component that is in no
/// report.
Unloading unloading_of(const Subject& subject, const Component& owner, const Scope& scope, const Review& review,
                       const Comparison& comparison);

}  // namespace covscope::coverage
