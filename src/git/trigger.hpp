#pragma once

#include <optional>
#include <string>

#include "git/history.hpp"

namespace covscope::git {

/// What kind of ref or event a run is for.
struct Trigger {
    /// A `request` is a pull request or an entry of a merge queue. An `unchanged_branch` has no commit that the
    /// default branch lacks, as when it has just been created.
    enum class Kind { request, branch, unchanged_branch, default_branch, tag, schedule };

    Kind kind = Kind::branch;
    /// The default branch's tip. It is set only if `kind` is `branch` and this clone contains the merge base of that
    /// tip and HEAD.
    std::optional<Tip> trunk{};
};

/// Reads the trigger from the CI service's variables, or outside CI from the checkout. `default_branch` is the name
/// from the configuration, and may be empty.
Trigger trigger_of(const Repository& repository, const std::string& default_branch);

}  // namespace covscope::git
