#pragma once

#include <functional>
#include <map>
#include <string>

#include "covscope/base/strings.hpp"

namespace covscope {

/// The file renames found in git's history.
struct PathHistory {
    /// The new path of each renamed path. The new path may itself have been renamed later.
    std::map<std::string, std::string> new_paths;
    /// False if history is missing, as in a shallow clone, so that some renames may be unknown.
    bool is_complete = true;
};

/// Looks up the renames of these paths, which no longer exist in the working tree.
using RenameFinder = std::function<PathHistory(const Strings& paths)>;

}  // namespace covscope
