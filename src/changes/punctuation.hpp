#pragma once

#include "changes/terms.hpp"

namespace covscope::changes {

/// Marks what formatters add and remove with no change of meaning: trailing commas, optional semicolons, and
/// parentheses that do not change the order of operations.
void mark_optional_punctuation(Terms& terms, const sources::Grammar& grammar);

}  // namespace covscope::changes
