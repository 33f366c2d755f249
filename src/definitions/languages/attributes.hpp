#pragma once

#include "definitions/languages/names.hpp"
#include "definitions/outline.hpp"
#include "sources/declarations.hpp"

namespace covscope::definitions {

/// Reads a .NET or JVM method's attributes or annotations. Sets `method.marked` if they make it a test, and adds to
/// `method.titles` any names that they give the test in results, as `DisplayName` does.
void apply_attributes(const TokenList& tokens, const sources::AttributeList& attributes, Definition& method);

}  // namespace covscope::definitions
