#pragma once

#include <string>
#include <string_view>

// Translates globs into regular expressions for paths that use `/`. Wildcards also match names that start with a dot.
namespace covscope::filters {

/// Translates a glob with the rules of minimatch, which nyc, c8 and Vitest before version 4 use. A glob that matches a
/// folder also matches the files in it.
std::string test_exclude_regex(std::string_view glob);

/// Translates a glob with the rules of picomatch, which Jest and Vitest use. It differs from minimatch in three ways:
/// plain parentheses form a group, `[id]` also matches the literal text `[id]`, and a leading `./` is dropped.
std::string picomatch_regex(std::string_view glob);

}  // namespace covscope::filters
