#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "audit/workspace.hpp"
#include "gates/tests.hpp"

namespace covscope::audit {

/// The way from the baseline's revision to the working tree. It must outlive the steps that it gives.
class BaselineHistory {
public:
    /// Sets `result.base` where a base is found.
    BaselineHistory(Workspace& workspace, std::optional<std::string> requested, Result& result);

    /// What git cannot give is recorded as lacking, but a `requested` base that a repository lacks is also an error.
    gates::TestHistory steps(const TestRuns& runs, const TestRuns& baseline);
    /// None where there is no base, since nothing in the results shows that one is needed.
    definitions::ShadowedTests shadowed(const TestRuns& baseline);

private:
    const Base& base();
    const Change& change_since(const std::string& commit);
    void add_step(const std::string& commit, std::string name, bool is_change, const TestRuns& runs);
    void add_baseline(const TestRun& baseline, const TestRuns& runs);

    Workspace& workspace_;
    std::optional<std::string> requested_;
    Result& result_;
    std::map<std::string, Change> changes_;
    std::set<std::string> step_commits_;
    gates::TestHistory history_;
};

}  // namespace covscope::audit
