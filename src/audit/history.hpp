#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "audit/workspace.hpp"
#include "tests/baseline.hpp"

namespace covscope::audit {

/// The changes that lead from the baseline's revision to the working tree. It must outlive the steps that it returns.
class BaselineHistory {
public:
    /// `found` is set when the base is first found.
    BaselineHistory(Workspace& workspace, std::optional<std::string> requested, std::optional<Base>& found);

    /// Throws an Error of kind `base` if there is no base.
    const Base& base();
    /// What differs between the commit and the working tree: in tracked files only, and in untracked files too.
    const Change& tracked_change_since(const std::string& commit);
    const Change& change_since(const std::string& commit);

    /// If git cannot give the history, the reason goes into `lacking`. If a `requested` base is missing, `base_error`
    /// is set too.
    tests::TestHistory steps(const TestRuns& runs, const TestRuns& baseline);
    /// The tests that the change hides behind another of the same name. With no base it finds none, and that is no
    /// error, since nothing in the results shows that a base is needed.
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
