#pragma once

#include <vector>

#include "model/component.hpp"
#include "model/test_run.hpp"
#include "model/tree.hpp"

namespace covscope::gates {

/// A package that has tests, and whose runner found none of them.
struct IdlePackage {
    const Component* component = nullptr;
    const TestRun* run = nullptr;
    /// Where one of its tests is defined.
    Location test;
};

/// The run ended well, and started no test.
bool holds_no_test(const TestRun& run);

/// A result with no case does not say whose it is. It is taken to be that of the package in whose folder it lies, or
/// else after which it is named.
std::vector<IdlePackage> idle_packages(const TestRuns& runs, const Components& components, const Tree& tree);

}  // namespace covscope::gates
