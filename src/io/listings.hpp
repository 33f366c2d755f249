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
    /// The other files and folders that lie in the folders of the paths. Such a folder's contents are not listed. A
    /// path that is a folder on disk is included too.
    Strings unexpected;
};

DiskDifference compare_with_disk(const std::string& root, const Strings& paths);

/// The paths that are symbolic links.
Strings links_among(const std::string& root, const Strings& paths);

}  // namespace covscope::io
