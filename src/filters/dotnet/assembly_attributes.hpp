#pragma once

#include <string>

#include "model/filter.hpp"
#include "model/tree.hpp"

namespace covscope::filters::dotnet {

/// The ruling is `dropped` if a source or the project puts the attribute with this short name on the assembly, and
/// `uncertain` if the attribute is under `#if`.
Ruling assembly_attribute(const Tree& tree, const Component& component, const std::string& name);

}  // namespace covscope::filters::dotnet
