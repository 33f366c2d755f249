#pragma once

#include <string>
#include <string_view>

// Globs as regular expressions over paths with `/`. Names that start with a dot match like any other.
namespace covscope::filters {

/// Translates a glob as nyc, c8 and Vitest before 4 do, with minimatch. The glob also matches as a folder.
std::string test_exclude_regex(std::string_view glob);

/// Translates a glob as Jest and Vitest do, with picomatch. Unlike in minimatch, plain round brackets group, `[id]`
/// also matches the literal text `[id]`, and a leading `./` is dropped.
std::string picomatch_regex(std::string_view glob);

}  // namespace covscope::filters
