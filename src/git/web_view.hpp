#pragma once

#include <optional>

#include "covscope/model/result.hpp"
#include "git/repository.hpp"

namespace covscope::git {

/// Where a reviewer can see the working tree's files. There is none outside CI, nor on a host whose addresses are not
/// known. It never throws Error, since no verdict depends on it.
std::optional<WebView> web_view_of(const Repository& repository, const Tree& working_tree);

}  // namespace covscope::git
