#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace covscope::io {

struct InputFile {
    std::string path;  ///< Absolute.
    /// The file was only found in a named folder, not named itself, so a reader may skip it if its format is unknown.
    bool from_folder = false;
};

using FolderTest = std::function<bool(const std::string& path)>;

/// Expands one argument into files: the file itself, all files below a folder, or the matches of a glob. A relative
/// argument is resolved against `folder`. The result is sorted, and empty when nothing matches. A subfolder is skipped
/// if `enter` returns false for its path.
std::vector<InputFile> expand(const std::string& argument, const std::string& folder, const FolderTest& enter = {});

/// Maps each path to the first path, in sorted order, whose file has the same bytes.
std::map<std::string, std::string> first_copies(Strings paths);

/// Keeps the first of each set of files with the same bytes.
std::vector<InputFile> without_copies(std::vector<InputFile> files);

}  // namespace covscope::io
