#pragma once

#include <functional>
#include <string>
#include <string_view>

// Helpers for the dialects that filter by path.
#include "sources/language.hpp"

namespace covscope::filters {

/// The path as seen from the folder, with `../` where it lies outside.
std::string seen_from(std::string_view folder, std::string_view path);

/// A predicate that tests whether a source file is in this family of languages.
std::function<bool(const std::string&)> sources_of(sources::Family family);

/// Removes the first item from a glob, and returns its regular expression. An item is `*` or `?` (which stay within a
/// path segment), a set in brackets, or a plain character.
std::string take_glob_item(std::string_view& glob);

/// Takes the prefix off the text if it is there.
bool take_prefix(std::string_view& text, std::string_view prefix);

}  // namespace covscope::filters
