#pragma once

#include <string>
#include <string_view>

#include "filters/values.hpp"

namespace covscope::filters {

/// Each value that an object literal in the program gives this key. Whatever is no string, list or object is a
/// computed value, and so is a spread, which in an object has the name `...`.
std::vector<Node> values_in_program(const std::string& path, const std::string& text, std::string_view key);

}  // namespace covscope::filters
