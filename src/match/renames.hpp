#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace covscope::match {

/// The name without its parameters: `Sort` for `Sort(N: 1)`, `Sort/8` and `Sort[a]`. A file's path is kept whole.
std::string_view family_of(std::string_view name);

/// Maps each missing name to the added name that it was probably renamed to, if any. Both lists must be sorted. Takes
/// O(n log n) time.
std::map<std::string, std::string> likely_renames(const Strings& missing, const Strings& added);

/// Describes how `to` differs from `from`: "adds '(FileCount: 1)'", "has 'Order' instead of 'Sort'".
std::string difference(std::string_view from, std::string_view to);

}  // namespace covscope::match
