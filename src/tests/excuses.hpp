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

/// The cause for the cases that no excuse covers. `subject` names the edit: "the change".
/// `focus` is a `.only` in the edited files, if there is one.
Cause why_vanished(const definitions::TestEdit& test_edit, const Shortfall& shortfall, const TestCase& test,
                   const std::string& subject, const Location& focus);

}  // namespace covscope::tests
