#pragma once

#include <string>
#include <string_view>

#include "model/condition.hpp"

namespace covscope::sources {

/// The build constraint from a Go file's name and its `//go:build` or `// +build` line, as an expression such as
/// `windows && (cgo || race)`. Empty for a file that is in every build.
std::string go_constraint(std::string_view path, std::string_view text);
/// Works out on which platforms a file with this build constraint is built. An empty constraint gives a condition with
/// an empty `reason`.
Condition go_condition(const std::string& constraint);

}  // namespace covscope::sources
