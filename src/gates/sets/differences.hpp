#pragma once

#include <cstddef>
#include <vector>

#include "gates/sets/identity.hpp"
#include "model/test_run.hpp"

namespace covscope::gates {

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
};

struct NewSkip {
    /// As it ran in the baseline.
    const TestCase* test = nullptr;
    /// The case that holds the skip, which may stand for its whole suite.
    const TestCase* skip = nullptr;
};

/// How the current tests differ from the baseline's, before anything is excused.
struct TestDifferences {
    std::size_t expected = 0;
    /// The current cases that stand for none of the baseline.
    Cases added;
    std::vector<Shortfall> shortfalls;
    std::vector<NewSkip> new_skips;
    /// One baseline row of each test whose rows have other names, and are no fewer.
    Cases changed_rows;
};

TestDifferences differences_between(const TestRuns& baseline, const TestRuns& current);

}  // namespace covscope::gates
