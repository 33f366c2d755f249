#pragma once

#include <optional>
#include <string>

#include "git/history.hpp"

namespace covscope::git {

/// What a run is of.
struct Trigger {
    /// A `request` is a pull request or an entry of a merge queue. An `unchanged_branch` has no commit that the
    /// default branch lacks, as when it has just been created.
    enum class Kind { request, branch, unchanged_branch, default_branch, tag, schedule };

    Kind kind = Kind::branch;
    /// For a `branch`: the default branch, if this clone shows where the two part.
    std::optional<Tip> trunk{};
};

/// By the CI service's variables, and outside one by the checkout. The configured default branch may be empty.
Trigger trigger_of(const Repository& repository, const std::string& default_branch);

}  // namespace covscope::git
