#pragma once

#include <string>
#include <string_view>

namespace covscope::sources {

/// The package that a Java, Kotlin, Scala or Groovy file declares, as a folder: `com/shop`. Empty for the default
/// package.
std::string jvm_package_folder(std::string_view path, std::string_view text);

}  // namespace covscope::sources
