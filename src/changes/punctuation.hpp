#pragma once

#include "changes/lexemes.hpp"

namespace covscope::changes {

/// Marks what formatters add and remove with no change of meaning: trailing commas, optional semicolons, and
/// parentheses that do not change the order of operations.
void mark_optional_punctuation(Lexemes& lexemes, const sources::Grammar& grammar);

}  // namespace covscope::changes
