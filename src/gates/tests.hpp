#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/regex.hpp"
#include "covscope/model/result.hpp"
#include "definitions/edit.hpp"
#include "definitions/shadowed.hpp"
#include "gates/waivers.hpp"
#include "model/component.hpp"
#include "model/test_run.hpp"
#include "model/tree.hpp"

namespace covscope::gates {

/// A `--forbid-skip` expression.
struct ForbiddenSkip {
    std::string pattern;
    Regex regex;
};

struct TestDemands {
    std::optional<std::size_t> least;
    std::vector<ForbiddenSkip> forbidden_skips;
};

/// Did tests run, pass and end well? Adds findings, counts, the skips by reason and a summary, and sets `checked`
/// to the number of tests that ran. `tree` is called only to place a failed test in its source, and may give null.
void judge_runs(const TestRuns& runs, const TestDemands& demands, const std::function<const Tree*()>& tree,
                Waivers& waivers, Result& result);

/// The edits that may account for a missing or newly skipped test. They are tried in order.
struct TestHistory {
    struct Step {
        /// The subject of a sentence: "the change".
        std::string name;
        /// It is the change under review, and holds no one else's edits.
        bool is_change = false;
        /// Called only if the steps before it left something unexplained.
        std::function<definitions::Edit()> load;
    };

    std::vector<Step> steps;
    /// Why a step that should be there is not, such as a base that this clone lacks.
    std::optional<Cause> lacking;
};

/// Did every test of the baseline run? Adds findings, counts and a summary line. `history` is called only when a
/// test is missing or newly skipped.
void compare_with_baseline(const TestRuns& runs, const TestRuns& baseline, const std::function<TestHistory()>& history,
                           Waivers& waivers, Result& result, const definitions::ShadowedTests& shadowed = {});

/// `suite-missing` for each component that has tests, and either wrote only results with no case, or is not named in
/// results that name the components of its build system.
Findings missing_suites(const TestRuns& runs, const Components& components, const Tree& tree,
                        const std::function<bool(const Component&)>& should_run, Waivers& waivers);

/// Whether `missing_suites` can find anything in these results, which saves reading the manifests.
bool may_miss_suites(const TestRuns& runs);

/// The cases that are tests and were not skipped.
std::size_t executed_in(const TestRuns& runs);

}  // namespace covscope::gates
