#pragma once

#include <algorithm>
#include <string_view>

#include "manifests/msbuild/expression.hpp"

namespace covscope::manifests::msbuild {

enum class Truth { no, unknown, yes };

constexpr Truth both(Truth a, Truth b) {
    return std::min(a, b);
}
constexpr Truth either(Truth a, Truth b) {
    return std::max(a, b);
}

/// An expanded value as a boolean. Anything but `true`, `false` and their synonyms is unknown.
Truth truth_of(std::string_view value);

/// An empty condition is true, and a condition that cannot be parsed is unknown. Throws Error as `expand` does.
/// `Exists` resolves a relative path from `folder`, which is a full path.
Truth evaluate_condition(std::string_view condition, std::string_view folder, const Context& context);

}  // namespace covscope::manifests::msbuild
