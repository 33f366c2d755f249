#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "filters/search.hpp"

// What nyc, c8 and Jest have in common.
namespace covscope::filters {

/// The glob as minimatch and picomatch read it, with braces, sets and extended groups. Nothing, after saying why, if
/// it cannot be audited. `entry` is what it was written as.
std::optional<Regex> javascript_glob(Search& search, const Entry& entry, std::string_view tool, std::string_view glob);

/// The components that a run in this folder is about: not the packages below it that run a coverage tool themselves.
std::function<bool(const Component&)> packages_run_from(const Search& search, const std::string& folder);

/// A glob, in the quotes of JSON, for what is wanted.
std::string quoted_glob(const std::string& folder, const Wanted& wanted);

}  // namespace covscope::filters
