#pragma once

#include <string_view>

#include "sources/atoms.hpp"

namespace covscope::sources {

/// The atoms, which point into `text`, with braces around each indented block.
Atoms with_indented_blocks(const Atoms& atoms, std::string_view text);

/// Pairs brackets, and adds the closing ones that are missing at the end. False when they did not pair up.
bool nest(Atoms& atoms);

}  // namespace covscope::sources
