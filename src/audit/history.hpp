#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "audit/workspace.hpp"
#include "tests/baseline.hpp"

namespace covscope::audit {

/// The way from the baseline's revision to the working tree. It must outlive the steps that it gives.
class BaselineHistory {
public:
    /// `found` is set when the base is first found.
    BaselineHistory(Workspace& workspace, std::optional<std::string> requested, std::optional<Base>& found);

    /// Throws an Error of kind `base` if there is none.
    const Base& base();
    /// What differs between the commit and the working tree: in tracked files, and in all.
    const Change& tracked_change_since(const std::string& commit);
    const Change& change_since(const std::string& commit);

    /// What git cannot give is recorded as lacking. A `requested` base that the repository lacks is also an error.
    tests::TestHistory steps(const TestRuns& runs, const TestRuns& baseline);
    /// Finds none if there is no base. That is no error, since nothing in the results shows that a base is needed.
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
