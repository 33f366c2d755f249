#pragma once

#include <optional>
#include <set>
#include <string>

#include "covscope/model/change.hpp"
#include "definitions/catalog.hpp"
#include "model/test_run.hpp"
#include "model/tree.hpp"

namespace covscope::definitions {

/// The tests that an edit hides behind a later definition of the same name, as Python allows. The name stays in the
/// results, so only the source shows the loss.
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
