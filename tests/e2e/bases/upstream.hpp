#pragma once

#include <string>

#include "support/shop.hpp"

namespace covscope::testing {

/// A remote repository in which `topic` and `main` have both moved on. Only `topic` changes measured code,
/// so a base that takes in the work of `main` makes `check` fail.
///
///     main                first, fork, target
///     topic               first, fork, earlier, head
///     refs/pull/7/merge   merge, whose parents are target and head
struct Upstream {
    Upstream();

    /// Commits the files on a branch, and gives the commit.
    std::string push(const std::string& branch, const Files& files);

    Scratch remote;
    std::string first;
    std::string fork;
    std::string target;
    std::string earlier;
    std::string head;
    std::string merge;
};

/// A CI job's copy of a remote, with a report that measures only Core.
class Job {
public:
    /// Fetches one commit and detaches at it, as CI services do. A depth of 0 fetches all branches and history.
    Job(const Upstream& upstream, const std::string& commit, int depth);

    /// Sets `NAME=value` for later runs.
    Job& with(const Strings& variables);
    /// Sets the variables of GitHub Actions, and writes the event's file.
    Job& on_github(const std::string& event_name, const std::string& ref, const std::string& event);

    Outcome check(const Strings& flags = {}) const;
    /// Succeeds if `check` passes, counts `changed` files, and reports `commit` as its base and `origin` as the source
    /// of that base.
    ::testing::AssertionResult finds(const std::string& commit, const std::string& origin, int changed,
                                     const Strings& flags = {}) const;
    /// Succeeds if `check` ends with a `no-base` error whose suggested fix contains `advice`. Then runs the command
    /// that the fix gives.
    ::testing::AssertionResult is_mended(const std::string& advice, const Strings& flags = {}) const;

    Scratch clone;

private:
    Strings variables_;
};

}  // namespace covscope::testing
