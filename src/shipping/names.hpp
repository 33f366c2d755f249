#pragma once

#include <string_view>
#include <vector>

#include "model/component.hpp"

namespace covscope::shipping {

/// `Shop.APITests2` is shop, api and tests, and `shop-e2e` is shop and e2e.
Strings words_in_name(std::string_view name);

/// A project is known by its file's name, and a package by its own, less a scope or the front of an import path.
std::string_view short_name(const Component& component);

/// The words that the names of most of these components start with. In `SpeedTest.Cli` beside `SpeedTest.Web`, `test`
/// is one, and says nothing.
Strings common_stem(const std::vector<const Component*>& components);

/// The words of a name after the stem, or all of them if it starts otherwise.
Strings words_after(const Strings& stem, std::string_view name);

}  // namespace covscope::shipping
