#pragma once

#include <string_view>

namespace covscope::mapping {

/// Extracts the file's path from a bundler's module name:
/// `webpack://shop/./src/Menu.vue?vue&type=script` gives `src/Menu.vue`. Any other path is returned unchanged, as is
/// the name of a module that does not hold the file's code.
std::string_view without_bundler_marks(std::string_view path);

}  // namespace covscope::mapping
