#pragma once

#include <string>

#include "covscope/base/strings.hpp"

// These functions check many paths on disk at once. They list each folder once, which is much faster than one system
// call for each path. The paths must be sorted, and relative to `root`.
namespace covscope::io {

/// How the disk differs from a list of file paths. Both members are sorted.
struct DiskDifference {
    /// The paths that do not exist on disk.
    Strings missing;
    /// The extra files and subfolders: they share a folder with the given paths, but are not in the list. An extra
    /// subfolder is one entry, without its contents. A given path also counts as extra if it is a folder on disk.
    Strings unexpected;
};

DiskDifference compare_with_disk(const std::string& root, const Strings& paths);

/// The paths that are symbolic links.
Strings links_among(const std::string& root, const Strings& paths);

}  // namespace covscope::io
