#pragma once

#include <optional>
#include <set>
#include <string>

#include "covscope/model/change.hpp"
#include "definitions/catalog.hpp"
#include "model/test_run.hpp"
#include "model/tree.hpp"

namespace covscope::definitions {

/// Finds the tests that no longer run because an edit left a later definition with the same name, which in Python
/// replaces the earlier one. The name still appears in the results, so only the source shows that a test was lost.
class ShadowedTests {
public:
    ShadowedTests() = default;
    ShadowedTests(const Tree& before, const Tree& after, const Change& change);

    /// The location of the test's hidden definition, if the edit hides one.
    std::optional<Location> place_of(const TestCase& test) const;

private:
    Catalog catalog_;
    std::set<std::string> names_;
};

}  // namespace covscope::definitions
