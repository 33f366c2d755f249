#pragma once

#include <functional>
#include <map>
#include <string>

#include "covscope/base/strings.hpp"

namespace covscope {

/// What git knows of files that had another path.
struct PathHistory {
    /// For each path that was renamed, the one that it got, which may have been renamed in turn.
    std::map<std::string, std::string> new_paths;
    /// If not, as in a shallow clone, a file may have been renamed unseen.
    bool is_complete = true;
};

/// Gives the history of these paths, which no file has now.
using RenameFinder = std::function<PathHistory(const Strings& paths)>;

}  // namespace covscope
