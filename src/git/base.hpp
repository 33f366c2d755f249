#pragma once

#include <optional>
#include <string>

#include "covscope/model/change.hpp"
#include "git/repository.hpp"

namespace covscope::git {

/// The base that was asked for, else the CI service's, else the default branch, whose configured name may be empty.
/// Throws an Error of kind `base`, with the setting or fetch command that would mend it.
Base find_base(const Repository& repository, const std::optional<std::string>& requested,
               const std::string& default_branch);

}  // namespace covscope::git
