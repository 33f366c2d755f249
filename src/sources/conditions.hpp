#pragma once

#include <string_view>

#include "covscope/base/strings.hpp"
#include "model/condition.hpp"

namespace covscope::sources {

/// `#if defined(_WIN32)`, `//go:build linux && !race`, `cfg(all(unix, test))` and `if(WIN32 AND NOT APPLE)`.
enum class ConditionSyntax { preprocessor, go, rust, cmake };

/// On which platforms a build condition holds. A term that is not about the platform is unknown, but the usual build
/// is taken to be for x86-64, and in Go to set no tag of the project's own. The result has no reason.
/// With a .NET project's target frameworks, the condition is sure to hold where it does for each of them.
Condition platforms_where(std::string_view expression, ConditionSyntax syntax, const Strings& frameworks = {});

}  // namespace covscope::sources
