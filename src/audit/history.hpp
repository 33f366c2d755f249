#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "audit/workspace.hpp"
#include "tests/baseline.hpp"

namespace covscope::audit {

/// Finds the changes that lead from the test baseline's commit to the working tree. This object must outlive the result
/// of `steps`.
class BaselineHistory {
public:
    /// `found` is set when the base is first found.
    BaselineHistory(Workspace& workspace, std::optional<std::string> requested, std::optional<Base>& found);

    /// Throws an Error of kind `base` if there is no base.
    const Base& base();
    /// These two give the differences between the commit and the working tree. The first covers only tracked files, and
    /// the second adds untracked files.
    const Change& tracked_change_since(const std::string& commit);
    const Change& change_since(const std::string& commit);

    /// The diffs that may explain why a test of the baseline is gone. If git cannot provide them, the result's
    /// `lacking` says why. If the user named a base that is missing, the result's `base_error` is set too.
    tests::TestHistory steps(const TestRuns& runs, const TestRuns& baseline);
    /// The tests that no longer run because the change adds another test of the same name. If there is no base to
    /// compare with, returns none and does not throw, since nothing in the test results suggests a problem.
    definitions::ShadowedTests shadowed(const TestRuns& baseline);

private:
    void add_step(const std::string& commit, std::string name, bool is_change, const TestRuns& runs);
    void add_baseline(const TestRun& baseline, const TestRuns& runs);

    Workspace& workspace_;
    std::optional<std::string> requested_;
    std::optional<Base>& base_;
    std::map<std::string, Change> tracked_changes_;
    std::map<std::string, Change> changes_;
    std::set<std::string> step_commits_;
    tests::TestHistory history_;
};

}  // namespace covscope::audit
