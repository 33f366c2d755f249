#pragma once

#include <string_view>

#include "covscope/base/strings.hpp"
#include "model/condition.hpp"

namespace covscope::sources {

/// The language of a build condition. Examples are `#if defined(_WIN32)` for the preprocessor,
/// `//go:build linux && !race` for Go, `cfg(all(unix, test))` for Rust, and `if(WIN32 AND NOT APPLE)` for CMake.
enum class ConditionSyntax { preprocessor, go, rust, cmake };

/// Evaluates a build condition for each platform. The result says where it is `surely` true and where it is `possibly`
/// true. Terms that are not about the platform count as unknown. However, `possibly` assumes that Go and Rust builds
/// target x86-64, and that Go builds set no custom tag. If a .NET project's target `frameworks` are given, `surely`
/// requires the condition to be true for all of them. The result's `reason` is empty.
Condition platforms_where(std::string_view expression, ConditionSyntax syntax, const Strings& frameworks = {});

}  // namespace covscope::sources
