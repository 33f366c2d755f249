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
    /// Where one of its tests is defined.
    Location test;
};

/// A result with no case does not name its package. It is taken to belong to the package in whose folder it lies, or
/// else to the one that its path names.
std::vector<IdlePackage> idle_packages(const TestRuns& runs, const Components& components, const Tree& tree);

}  // namespace covscope::tests
