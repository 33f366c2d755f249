#pragma once

#include <string>
#include <string_view>

#include "model/condition.hpp"

namespace covscope::sources {

/// What a Go file's name and its `//go:build` or `// +build` line ask of a build, as an expression such as
/// `windows && (cgo || race)`. Empty for a file that every build holds.
std::string go_constraint(std::string_view path, std::string_view text);
/// It has no reason where the constraint is empty.
Condition go_condition(const std::string& constraint);

}  // namespace covscope::sources
