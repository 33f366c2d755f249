#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace covscope::io {

struct InputFile {
    std::string path;  ///< Absolute.
    /// True if the user did not name this file, but only a folder that contains it. A reader may skip such a file if
    /// its format is unknown.
    bool from_folder = false;
};

using FolderTest = std::function<bool(const std::string& path)>;

/// Expands one argument into files: the file itself, all files below a folder, or the matches of a glob. A relative
/// argument is resolved against `folder`. The result is sorted, and empty when nothing matches. A subfolder is skipped
/// if `enter` returns false for its path.
std::vector<InputFile> expand(const std::string& argument, const std::string& folder, const FolderTest& enter = {});

/// Groups the files that have identical bytes, and maps each path to the first path of its group, in sorted order.
std::map<std::string, std::string> first_copies(Strings paths);

/// Removes duplicates: if several files have identical bytes, only the first is kept.
std::vector<InputFile> without_copies(std::vector<InputFile> files);

}  // namespace covscope::io
