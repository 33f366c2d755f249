#pragma once

#include <optional>

#include "covscope/model/result.hpp"
#include "git/repository.hpp"

namespace covscope::git {

/// The web location where a reviewer can see the working tree's files. Nothing outside CI, or on a host whose URL
/// layout is unknown. It never throws Error, since no verdict depends on the links.
std::optional<WebView> web_view_of(const Repository& repository, const Tree& working_tree);

}  // namespace covscope::git
