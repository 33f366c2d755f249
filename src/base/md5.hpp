#pragma once

#include <cstdint>
#include <string_view>

namespace covscope {

/// The first four bytes of the text's MD5, as a big-endian number.
std::uint32_t md5_start_of(std::string_view text);

}  // namespace covscope
