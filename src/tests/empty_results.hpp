#pragma once

#include <vector>

#include "model/component.hpp"
#include "model/tree.hpp"
#include "tests/facts.hpp"

namespace covscope::tests {

/// A package that has tests, and whose runner found none of them.
struct IdlePackage {
    const Component* component = nullptr;
    const TestRun* run = nullptr;
    /// Where one of the package's tests is defined.
    Location test;
};

/// Finds the packages that define tests but whose result files are all empty. An empty result file does not name its
/// package. So the file is assigned to the package whose folder contains it, or else to the package whose name appears
/// in the file's path.
std::vector<IdlePackage> idle_packages(const TestRuns& runs, const Components& components, const Tree& tree);

}  // namespace covscope::tests
