#pragma once

#include <string>
#include <string_view>

#include "filters/values.hpp"

namespace covscope::filters {

/// Finds `key` in the program's object literals, and returns all its values. A value that is not a string, list or
/// object is marked as computed. A spread is marked as computed too, and in an object it gets the name `...`.
std::vector<Node> values_in_program(const std::string& path, const std::string& text, std::string_view key);

}  // namespace covscope::filters
