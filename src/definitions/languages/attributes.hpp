#pragma once

#include "definitions/languages/names.hpp"
#include "definitions/outline.hpp"
#include "sources/declarations.hpp"

namespace covscope::definitions {

/// Marks a .NET or JVM method as a test, and gives it titles, as its attributes or annotations say.
void apply_attributes(const TokenList& tokens, const sources::AttributeList& attributes, Definition& method);

}  // namespace covscope::definitions
