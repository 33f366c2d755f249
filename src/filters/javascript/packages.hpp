#pragma once

#include <functional>
#include <string>

#include "filters/search.hpp"

// What nyc, c8, Jest and Vitest have in common.
namespace covscope::filters {

/// The components that a run in this folder is about: not the packages below it that run a coverage tool themselves.
std::function<bool(const Component&)> packages_run_from(const Search& search, const std::string& folder);

/// A glob, in the quotes of JSON, for what is wanted.
std::string quoted_glob(const std::string& folder, const Wanted& wanted);

}  // namespace covscope::filters
