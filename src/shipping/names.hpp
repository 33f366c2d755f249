#pragma once

#include <string_view>
#include <vector>

#include "model/component.hpp"

namespace covscope::shipping {

/// `Shop.APITests2` is shop, api and tests, and `shop-e2e` is shop and e2e.
Strings words_in_name(std::string_view name);

/// The name of an MSBuild project's file, or a package's name without its scope or the front of its import path.
std::string_view short_name(const Component& component);

/// The words that most of these components' names start with. With `SpeedTest.Cli` and `SpeedTest.Web`, `test` is such
/// a word, and so does not indicate a test.
Strings common_stem(const std::vector<const Component*>& components);

/// The words of a name after the stem, or all its words if it does not start with the stem.
Strings words_after(const Strings& stem, std::string_view name);

}  // namespace covscope::shipping
