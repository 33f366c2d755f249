#pragma once

#include <cstddef>
#include <string>

#include "covscope/model/finding.hpp"
#include "definitions/edit.hpp"
#include "tests/differences.hpp"

// Decides whether an edit of a test's definition explains the test's missing cases.
namespace covscope::tests {

/// How many of a test's missing cases an edit accounts for, and how.
struct RemovalExcuse {
    std::size_t count = 0;
    /// Completes the sentence "the change ...".
    std::string why;
};

RemovalExcuse excuse_in(const definitions::TestEdit& test_edit, const Shortfall& shortfall);

Cause focus_cause(const Location& focus);

/// Returns the likely cause and the fix for missing cases that the edit does not account for. `subject` is the edit's
/// name in messages, such as "the change". `focus` is the location of a `.only` in the edited files, if there is one.
Cause why_vanished(const definitions::TestEdit& test_edit, const Shortfall& shortfall, const TestCase& test,
                   const std::string& subject, const Location& focus);

}  // namespace covscope::tests
