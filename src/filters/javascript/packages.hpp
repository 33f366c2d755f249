#pragma once

#include <functional>
#include <string>

#include "filters/search.hpp"

// What nyc, c8, Jest and Vitest have in common.
namespace covscope::filters {

/// Which components a run in this folder covers: all but the packages below it that run a coverage tool themselves.
std::function<bool(const Component&)> packages_run_from(const Search& search, const std::string& folder);

/// A glob that matches the wanted file or folder, in double quotes as in JSON.
std::string quoted_glob(const std::string& folder, const Wanted& wanted);

}  // namespace covscope::filters
