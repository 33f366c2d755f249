#pragma once

#include <string>

#include "covscope/base/strings.hpp"

namespace covscope {

/// Files that a task runner counts among the inputs of every project in and below a folder.
struct SharedInput {
    std::string folder;
    /// Globs of repository paths, and those that make exceptions to them.
    Strings files;
    Strings except;
};

}  // namespace covscope
