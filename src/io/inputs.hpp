#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace covscope::io {

struct InputFile {
    std::string path;  ///< Absolute.
    /// It only lay in a folder that was named, so a reader may pass over it if it is of another kind.
    bool from_folder = false;
};

using FolderTest = std::function<bool(const std::string& path)>;

/// The files that one argument stands for: a file, all files below a folder, or the matches of a glob.
/// A relative argument is seen from `folder`. Sorted, and empty when nothing matches. `enter` may refuse a subfolder.
std::vector<InputFile> expand(const std::string& argument, const std::string& folder, const FolderTest& enter = {});

/// For each path, the first in sorted order of those with the same bytes.
std::map<std::string, std::string> first_copies(Strings paths);

/// Keeps the first of each set of files with the same bytes.
std::vector<InputFile> without_copies(std::vector<InputFile> files);

}  // namespace covscope::io
