#pragma once

#include <string_view>

namespace covscope::mapping {

/// The file's path within a bundler's name for a module: `webpack://shop/./src/Menu.vue?vue&type=script` gives
/// `src/Menu.vue`. Any other path is given back as it is, and so is one for a module that is not the file's code.
std::string_view without_bundler_marks(std::string_view path);

}  // namespace covscope::mapping
