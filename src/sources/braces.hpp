#pragma once

#include <cstddef>

#include "sources/heads.hpp"

// One function for each language classifies a pair of braces that is not a function's body: as a block of statements, a
// type's body or a value.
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
