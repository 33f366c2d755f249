#pragma once

#include <string_view>
#include <vector>

#include "model/component.hpp"

namespace covscope::shipping {

/// Splits a name into lower-case words: `Shop.APITests2` gives shop, api and tests, and `shop-e2e` gives shop and e2e.
Strings words_in_name(std::string_view name);

/// For an MSBuild project, its file name without the extension. For a package, the last segment of its name, without
/// any scope or import path.
std::string_view short_name(const Component& component);

/// The leading words that most of these components' names share. They name the product, and suggest no role: with
/// `SpeedTest.Cli` and `SpeedTest.Web`, the word `test` does not indicate a test.
Strings common_stem(const std::vector<const Component*>& components);

/// Splits the name into words and removes `stem`, the shared prefix from `common_stem`. Keeps all the words if the name
/// does not start with that prefix.
Strings words_after(const Strings& stem, std::string_view name);

}  // namespace covscope::shipping
