#pragma once

#include "definitions/languages/names.hpp"
#include "definitions/outline.hpp"
#include "sources/declarations.hpp"

namespace covscope::definitions {

/// Uses a .NET or JVM method's attributes or annotations to mark the method as a test and to set its display names.
void apply_attributes(const TokenList& tokens, const sources::AttributeList& attributes, Definition& method);

}  // namespace covscope::definitions
