#pragma once

#include <string>

#include "coverage/comparison.hpp"

namespace covscope::coverage {

/// Many collectors list only the code that a test loads. So a change can take a file or component out of the reports
/// without touching it. This is the evidence that it did.
struct Unloading {
    /// The changed file that most likely stopped the tests from loading the code, or "".
    std::string culprit;
    /// For when there is no culprit: the change edits tests, or settings that may say which tests run.
    bool is_possible = false;
};

/// For a file, or for a component as a whole, that is in no report.
Unloading unloading_of(const Subject& subject, const Component& owner, const Scope& scope, const Review& review,
                       const Comparison& comparison);

}  // namespace covscope::coverage
