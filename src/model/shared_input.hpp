#pragma once

#include <string>

#include "covscope/base/strings.hpp"

namespace covscope {

/// Files that a task runner counts among the inputs of every project in and below a folder.
struct SharedInput {
    std::string folder;
    /// Both are globs of repository paths. A file is an input if it matches `files` and does not match `except`.
    Strings files;
    Strings except;
};

}  // namespace covscope
