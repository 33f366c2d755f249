#pragma once

#include <cstddef>
#include <vector>

#include "definitions/shadowed.hpp"
#include "model/test_run.hpp"
#include "tests/identity.hpp"

namespace covscope::tests {

/// Baseline cases of one name that have no counterpart.
struct MissingCases {
    const TestCase* test = nullptr;
    std::size_t count = 0;
};

/// A test that has fewer cases than in the baseline.
struct Shortfall {
    std::size_t expected = 0;
    std::size_t present = 0;
    /// Where rows changed as well, these are more than `expected - present`.
    std::vector<MissingCases> missing;
    bool runs_elsewhere = false;
    /// The baseline repeats it and now there are fewer repeats, as of every other test of its suite.
    bool in_lost_job = false;
    /// So many tests show the same that no edit of this one's rows can be the cause.
    bool job_is_certain = false;
};

struct NewSkip {
    /// As it ran in the baseline.
    const TestCase* test = nullptr;
    /// The case that holds the skip, which may stand for its whole suite. The test itself, if the runner leaves skips
    /// out.
    const TestCase* skip = nullptr;
    bool of_whole_suite = false;
};

struct ShadowedCase {
    const TestCase* test = nullptr;
    Location where;
};

/// How the current tests differ from the baseline's, before anything is excused. Each of the `expected` cases ran, is
/// still skipped, is newly skipped, is shadowed, or is part of a shortfall.
struct TestDifferences {
    std::size_t expected = 0;
    std::size_t ran = 0;
    std::size_t still_skipped = 0;
    /// The current cases that stand for none of the baseline.
    Cases added;
    std::vector<Shortfall> shortfalls;
    std::vector<NewSkip> new_skips;
    std::vector<ShadowedCase> shadowed;
    /// One baseline row of each test whose rows have other names, and are no fewer.
    Cases changed_rows;
};

TestDifferences differences_between(const TestRuns& baseline, const TestRuns& current,
                                    const definitions::ShadowedTests& shadowed);

}  // namespace covscope::tests
