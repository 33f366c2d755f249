#pragma once

#include <cstddef>

#include "sources/heads.hpp"

// Each function here classifies a pair of braces in one language as a block of statements, a type's body or a value.
// The braces must not be a function's body.
namespace covscope::sources {

using BraceReader = Braces (*)(const ItemRun& items, std::size_t brace, const Site& site);

/// For languages whose blocks are indented.
Braces indented_braces(const ItemRun& items, std::size_t brace, const Site& site);
Braces csharp_braces(const ItemRun& items, std::size_t brace, const Site& site);
Braces java_braces(const ItemRun& items, std::size_t brace, const Site& site);
Braces kotlin_braces(const ItemRun& items, std::size_t brace, const Site& site);
Braces javascript_braces(const ItemRun& items, std::size_t brace, const Site& site);
Braces c_braces(const ItemRun& items, std::size_t brace, const Site& site);
Braces rust_braces(const ItemRun& items, std::size_t brace, const Site& site);
Braces go_braces(const ItemRun& items, std::size_t brace, const Site& site);

}  // namespace covscope::sources
