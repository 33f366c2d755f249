#pragma once

#include <string>

#include "model/filter.hpp"
#include "model/tree.hpp"

namespace covscope::filters::dotnet {

/// Looks for the attribute with this short name on the component's whole assembly. Returns `dropped` if a source file
/// or the project file applies it, and `uncertain` if it is applied only under `#if`.
Ruling assembly_attribute(const Tree& tree, const Component& component, const std::string& name);

}  // namespace covscope::filters::dotnet
