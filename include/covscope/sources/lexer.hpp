#pragma once

#include <string>
#include <string_view>

namespace covscope::sources {

enum class Literals { kept, blanked };

/// The text with its comments replaced by spaces, so that offsets and line numbers still hold. Blanking literals
/// takes their quotes and interpolations too. A file in no programming language comes back as it is.
std::string code_only(std::string_view path, std::string_view text, Literals literals = Literals::kept);

}  // namespace covscope::sources
