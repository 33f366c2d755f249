#pragma once

#include <string>
#include <string_view>

// Globs as regular expressions over paths with `/`. Names that start with a dot match like any other.
namespace covscope::filters {

/// As nyc, c8 and Vitest before 4 read one, with minimatch. It matches as a folder too.
std::string test_exclude_regex(std::string_view glob);

/// As Jest and Vitest read one. Unlike in minimatch, plain round brackets group, `[id]` also matches that very text,
/// and a leading `./` is dropped.
std::string picomatch_regex(std::string_view glob);

}  // namespace covscope::filters
