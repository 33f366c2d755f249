#pragma once

#include "sources/atoms.hpp"

namespace covscope::sources {

/// Pairs the angle brackets of C++ templates, so that each argument list becomes one bracketed group of tokens. Two
/// comparisons, as in `a < b || c > d`, may be mistaken for a list. That is harmless, since a group is read like the
/// rest of its statement.
void group_template_arguments(Atoms& nested_atoms);

}  // namespace covscope::sources
