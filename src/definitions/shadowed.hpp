#pragma once

#include <optional>
#include <set>
#include <string>

#include "covscope/model/change.hpp"
#include "definitions/catalog.hpp"
#include "model/test_run.hpp"
#include "model/tree.hpp"

namespace covscope::definitions {

/// The tests that an edit hides behind a namesake, as Python allows. Their names stay in the results.
class ShadowedTests {
public:
    ShadowedTests() = default;
    ShadowedTests(const Tree& before, const Tree& after, const Change& change);

    /// Where the definition stands that no longer runs.
    std::optional<Location> place_of(const TestCase& test) const;

private:
    Catalog catalog_;
    std::set<std::string> names_;
};

}  // namespace covscope::definitions
