#pragma once

#include <string>

#include "covscope/base/strings.hpp"

// Questions about many paths at once. Each folder is listed once, which is much faster than one system call for each
// path. The paths must be sorted, and relative to `root`.
namespace covscope::io {

/// How the disk differs from a list of file paths. Both members are sorted.
struct DiskDifference {
    /// The paths that do not exist on disk.
    Strings missing;
    /// The files and subfolders that are on disk beside the given paths, but are not among them. The contents of such a
    /// subfolder are left out. A given path that turns out to be a folder on disk is included too.
    Strings unexpected;
};

DiskDifference compare_with_disk(const std::string& root, const Strings& paths);

/// The paths that are symbolic links.
Strings links_among(const std::string& root, const Strings& paths);

}  // namespace covscope::io
