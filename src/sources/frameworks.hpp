#pragma once

#include <optional>
#include <string_view>

namespace covscope::sources {

/// Whether .NET's SDK defines the symbol, such as `NET8_0_OR_GREATER`, for the target framework, such as `net9.0`.
/// Nothing if the symbol is not one of the SDK's, or the framework is unknown.
std::optional<bool> framework_defines(std::string_view framework, std::string_view symbol);

}  // namespace covscope::sources
