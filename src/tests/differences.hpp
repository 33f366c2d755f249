#pragma once

#include <cstddef>
#include <vector>

#include "definitions/shadowed.hpp"
#include "model/test_run.hpp"
#include "tests/identity.hpp"

namespace covscope::tests {

/// Baseline cases that share a name and are missing from the current results.
struct MissingCases {
    const TestCase* test = nullptr;
    std::size_t count = 0;
};

/// A test that has fewer cases than in the baseline.
struct Shortfall {
    std::size_t expected = 0;
    std::size_t present = 0;
    /// The cases that may be missing. If parameter rows were also renamed, any of them may be the missing one, so this
    /// can list more than `expected - present` cases.
    std::vector<MissingCases> missing;
    bool runs_elsewhere = false;
    /// The test ran several times in the baseline and fewer times now, as did every other test of its suite. That
    /// suggests that one CI matrix job's results are missing.
    bool in_lost_job = false;
    /// True if a CI matrix job is certainly missing. So many tests ran fewer times that an edit of this test's
    /// parameters cannot be the cause.
    bool job_is_certain = false;
};

struct NewSkip {
    /// The baseline's case, which ran.
    const TestCase* test = nullptr;
    /// The current, skipped case. It may be a single case for a whole skipped suite. It equals `test` if the runner
    /// leaves skipped tests out of its results.
    const TestCase* skip = nullptr;
    bool of_whole_suite = false;
};

struct ShadowedCase {
    const TestCase* test = nullptr;
    Location where;
};

/// How the current tests differ from the baseline's. The comparison uses only the results, and does not look at source
/// edits. Each of the `expected` baseline cases is one of: ran, still skipped, newly skipped, shadowed by a later
/// definition of the same name, or missing (in `shortfalls`).
struct TestDifferences {
    std::size_t expected = 0;
    std::size_t ran = 0;
    std::size_t still_skipped = 0;
    /// The current cases that match no baseline case.
    Cases added;
    std::vector<Shortfall> shortfalls;
    std::vector<NewSkip> new_skips;
    std::vector<ShadowedCase> shadowed;
    /// The parameterised tests whose cases were renamed but did not decrease in number. Each test is represented by one
    /// of its baseline cases.
    Cases changed_rows;
};

TestDifferences differences_between(const TestRuns& baseline, const TestRuns& current,
                                    const definitions::ShadowedTests& shadowed);

}  // namespace covscope::tests
