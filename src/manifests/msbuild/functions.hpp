#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "manifests/msbuild/expression.hpp"

// MSBuild's property functions. A call that is not implemented, or that would fail, returns nothing, which makes its
// value unknown.
namespace covscope::manifests::msbuild {

struct Call {
    /// In lower case.
    std::string name;
    Strings arguments;
};

/// Evaluates a static call, `$([Type]::Name(...))`. `type` is in lower case.
std::optional<std::string> call_static(std::string_view type, const Call& call, const Context& context);
/// Evaluates a method call on a string, `$(Text.Name(...))`.
std::optional<std::string> call_method(const std::string& text, const Call& call, const Context& context);

/// Splits like .NET's `String.Split`, which keeps empty parts.
Strings split_at_each(std::string_view text, std::string_view separators);
std::optional<std::size_t> to_index(std::string_view text);
/// "True" or "False".
std::string boolean_text(bool value);

}  // namespace covscope::manifests::msbuild
