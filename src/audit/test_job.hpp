#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "audit/history.hpp"
#include "audit/workspace.hpp"
#include "tests/job_tests.hpp"

namespace covscope::audit {

/// Decides which tests a run of `covscope tests` is responsible for, given `--only` and `--affected`. With neither
/// flag, the repository is not read.
class TestJob {
public:
    /// Removes from `baseline` the tests of the components that this job leaves out. Throws Error if `--affected` finds
    /// no base.
    TestJob(Workspace& workspace, const TestsOptions& options, const TestRuns& runs, TestRuns& baseline,
            BaselineHistory& history);

    bool is_partial() const { return job_.is_partial(); }
    bool should_run(const Component& component) const { return !tests_ || tests_->should_run(component); }
    /// The number of changed files, if the change affects no test and so needs no results. Otherwise 0.
    std::size_t idle_change() const { return idle_change_; }
    /// The tests that this job leaves out. A new baseline must keep them, since they did not run here. They come from
    /// the old baseline, or else from `replaced`, which reads the file about to be overwritten. Returns nothing if an
    /// `--affected` run has neither source.
    std::optional<TestRuns> to_keep(const std::function<TestRuns()>& replaced) const;
    std::vector<coverage::UnmatchedSelector> unmatched_selectors() const;
    /// The warnings for the names in `--affected-list` that fit no component.
    const Findings& list_findings() const { return list_findings_; }
    void summarise(Result& result);

private:
    Workspace& workspace_;
    coverage::Job job_;
    std::optional<tests::JobTests> tests_;
    bool has_baseline_;
    TestRuns others_;
    Findings list_findings_;
    std::size_t idle_change_ = 0;
};

}  // namespace covscope::audit
