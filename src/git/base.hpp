#pragma once

#include <optional>
#include <string>

#include "covscope/model/change.hpp"
#include "git/repository.hpp"

namespace covscope::git {

/// The base of the change: `requested` if given, else the one that the CI service names, else the default branch.
/// `default_branch` is the name from the configuration, and may be empty. If no base is found, throws an Error of kind
/// `base` that tells the user what to configure or fetch.
Base find_base(const Repository& repository, const std::optional<std::string>& requested,
               const std::string& default_branch);

}  // namespace covscope::git
