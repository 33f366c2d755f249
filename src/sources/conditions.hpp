#pragma once

#include <string_view>

#include "covscope/base/strings.hpp"
#include "model/condition.hpp"

namespace covscope::sources {

/// The language of a build condition. In order, examples are `#if defined(_WIN32)`, `//go:build linux && !race`,
/// `cfg(all(unix, test))` and `if(WIN32 AND NOT APPLE)`.
enum class ConditionSyntax { preprocessor, go, rust, cmake };

/// The platforms on which a build condition is true. A term that is not about the platform is unknown, but the usual
/// build is assumed to be for x86-64 and, in Go, to set no custom tag. The result's `reason` is empty. Given a .NET
/// project's target frameworks, the condition is surely true only if it is true for every framework.
Condition platforms_where(std::string_view expression, ConditionSyntax syntax, const Strings& frameworks = {});

}  // namespace covscope::sources
