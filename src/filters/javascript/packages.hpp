#pragma once

#include <functional>
#include <string>

#include "filters/search.hpp"

// What nyc, c8, Jest and Vitest have in common.
namespace covscope::filters {

/// Returns a predicate that says whether a test run in `folder` covers a component. Every component is covered, except
/// a package below `folder` that runs its own coverage tool.
std::function<bool(const Component&)> packages_run_from(const Search& search, const std::string& folder);

/// A glob that matches the wanted file or folder, in double quotes as in JSON.
std::string quoted_glob(const std::string& folder, const Wanted& wanted);

}  // namespace covscope::filters
