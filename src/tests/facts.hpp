#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/regex.hpp"
#include "covscope/model/finding.hpp"
#include "model/test_run.hpp"

// The facts that the `tests` command passes to its rules. The facts hold pointers into the test runs, so the runs must
// outlive the facts.
namespace covscope::tests {

/// What is known of one test that failed, was skipped or is missing.
struct TestRemark {
    const TestCase* test = nullptr;
    /// How many cases with the test's name the remark covers.
    std::size_t count = 1;
    Location where;
    Cause cause;
};

using TestRemarks = std::vector<TestRemark>;

/// How many cases the remarks are about.
std::size_t total_of(std::span<const TestRemark> remarks);
/// Whether the run finished without starting any test. False for an aborted run.
bool holds_no_test(const TestRun& run);

/// The cases of all result files, by their outcome.
struct RunFacts {
    std::span<const TestRun> files;
    std::size_t passed = 0;
    /// How many cases the runner only listed, and never started.
    std::size_t listed = 0;
    std::size_t retries = 0;
    TestRemarks failed;
    TestRemarks skipped;
    /// Placeholder cases. A runner writes one when it cannot load, start or clean up tests.
    TestRemarks stand_ins;

    std::size_t executed() const { return passed + failed.size(); }
};

/// The tests that ran in the baseline and are skipped now.
struct SkipFacts {
    /// No edit explains why these are skipped.
    TestRemarks unexplained;
    TestRemarks added_by_change;
    /// The skips that other people's commits added, between the baseline and the change.
    TestRemarks added_by_others;

    std::size_t total() const { return total_of(unexplained) + total_of(added_by_change) + total_of(added_by_others); }
};

/// What became of the baseline's cases. Each of the `expected` cases is counted as one of: ran, still skipped, newly
/// skipped, removed or vanished.
struct TestBaselineFacts {
    std::size_t expected = 0;
    std::size_t ran = 0;
    std::size_t still_skipped = 0;
    /// How many current cases match no baseline case.
    std::size_t added = 0;
    SkipFacts skips;
    /// The missing tests that an edit explains.
    TestRemarks removed;
    /// The missing tests that no edit explains.
    TestRemarks unexplained;
    /// The tests that no longer run because a later definition with the same name replaces them.
    TestRemarks shadowed;
    /// The tests that are missing because the results of one CI matrix job are missing.
    TestRemarks of_lost_job;
    /// The parameterised tests whose cases were renamed but did not decrease in number. Each test is represented by one
    /// of its baseline cases.
    Cases changed_rows;
    /// Set if some git history could not be read, and might have explained more of the missing tests. Gives the reason.
    std::optional<Cause> lacking;
    /// Set if the revision given with `--base` was needed but not found.
    std::optional<Error> base_error;

    std::size_t vanished() const { return total_of(unexplained) + total_of(shadowed) + total_of(of_lost_job); }
};

/// A component that should have run tests, and has none in the results.
struct MissingSuite {
    std::string name;
    std::string manifest;
    /// Where one of the component's tests is defined.
    Location test;
    /// The component's result file, if it wrote one with no tests in it. Null if it is missing for the other reason:
    /// the results name other components, but not this one.
    const TestRun* empty_result = nullptr;
};

struct SuiteFacts {
    std::vector<MissingSuite> missing;
    /// How many assemblies, packages or crates the results name.
    std::size_t named = 0;
    /// Why the manifests could not be read.
    std::optional<Error> error;
};

/// A `--forbid-skip` expression.
struct ForbiddenSkip {
    std::string pattern;
    Regex regex;
};

/// What `--min` and `--forbid-skip` ask for.
struct TestDemands {
    std::optional<std::size_t> least;
    std::vector<ForbiddenSkip> forbidden_skips;
};

struct TestFacts {
    TestDemands demands;
    /// The result and baseline arguments that match no usable file, each with the reason.
    std::vector<std::pair<std::string, Cause>> unmatched_results;
    std::vector<std::pair<std::string, Cause>> unmatched_baselines;
    /// The baseline's files, if no test ran in any of them.
    Strings empty_baseline;
    /// Nonzero only if `--affected` finds that the change affects no test, so that no results are needed. The value is
    /// then the number of changed files.
    std::size_t idle_change = 0;
    RunFacts runs;
    /// Absent unless tests ran both now and in a baseline.
    std::optional<TestBaselineFacts> baseline;
    SuiteFacts suites;
};

}  // namespace covscope::tests
