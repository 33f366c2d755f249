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

/// Finds the packages that define tests but wrote only results with no case. Such a result does not name its package,
/// so it is assigned to the package in whose folder it lies, or else to the one whose name is in its path.
std::vector<IdlePackage> idle_packages(const TestRuns& runs, const Components& components, const Tree& tree);

}  // namespace covscope::tests
