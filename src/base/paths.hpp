#pragma once

#include <string>
#include <string_view>
#include <vector>

// Paths as text, with forward slashes. A repository path is relative to the root, and the root itself is "".
namespace covscope {

/// Turns backslashes into slashes and folds `.`, `..` and doubled or trailing slashes.
std::string normal_path(std::string_view path);
/// Resolves `path` against `folder`, and normalises the result. An absolute `path` ignores `folder`.
std::string join_path(std::string_view folder, std::string_view path);
/// Starts with a slash, a backslash or a drive letter.
bool is_absolute(std::string_view path);

std::string_view parent_of(std::string_view path);
std::string_view file_name(std::string_view path);
/// The file name without its last extension.
std::string_view stem_of(std::string_view path);
/// The last extension in lower case, with its dot.
std::string extension_of(std::string_view path);
std::vector<std::string_view> segments_of(std::string_view path);
/// The first folder of a relative path: `src` for `src/io/a.c`. Returns "" if the path has no folder.
std::string_view top_folder_of(std::string_view path);

/// Whether `path` lies anywhere below `folder`.
bool is_under(std::string_view path, std::string_view folder);
/// Walks up from `folder` (inclusive), and returns the first folder that contains `path`.
std::string_view folder_holding(std::string_view path, std::string_view folder);
/// The part of `path` below `folder`, or all of it when it lies elsewhere.
std::string_view below(std::string_view path, std::string_view folder);

}  // namespace covscope
