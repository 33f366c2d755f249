#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "definitions/edit.hpp"
#include "definitions/shadowed.hpp"
#include "tests/facts.hpp"

namespace covscope::tests {

/// The edits that may account for a missing or newly skipped test. They are tried in order.
struct TestHistory {
    struct Step {
        /// Names the step in messages, such as "the change".
        std::string name;
        /// True if the step is exactly the change under review, and includes no one else's edits.
        bool is_change = false;
        /// Loads the step's edit. It is called only if the earlier steps left something unexplained.
        std::function<definitions::Edit()> load;
    };

    std::vector<Step> steps;
    /// Why a step could not be added, for example because this clone lacks the base commit.
    std::optional<Cause> lacking;
    /// Set if the revision given with `--base` was not found.
    std::optional<Error> base_error;
};

/// Works out what became of each test of the baseline. `history` is called only when a test is missing or newly
/// skipped.
TestBaselineFacts compare_with_baseline(const TestRuns& runs, const TestRuns& baseline,
                                        const std::function<TestHistory()>& history,
                                        const definitions::ShadowedTests& shadowed = {});

}  // namespace covscope::tests
