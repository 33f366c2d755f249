#pragma once

#include <optional>
#include <set>
#include <string>

#include "covscope/model/change.hpp"
#include "definitions/catalog.hpp"
#include "model/test_run.hpp"
#include "model/tree.hpp"

namespace covscope::definitions {

/// In Python, a later definition replaces an earlier one with the same name. This class finds the tests that an edit
/// has hidden in this way, so that they no longer run. The name still appears in the results, so only the source shows
/// that a test was lost.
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
