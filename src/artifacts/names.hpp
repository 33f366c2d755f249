#pragma once

#include <string>
#include <string_view>

namespace covscope::artifacts {

/// Whether the file's name shows a library or a program, as `cart.dll` and `libcart.so.1` do.
bool has_binary_name(std::string_view path);

/// The file name without the parts that differ between platforms and versions: `libcart.so.1.2` and `cart.dll` both
/// give `cart`.
std::string binary_key(std::string_view path);

}  // namespace covscope::artifacts
