#pragma once

#include <string>

#include "model/filter.hpp"
#include "model/tree.hpp"

namespace covscope::filters::dotnet {

/// Dropped if a source or the project puts the attribute of this short name on the assembly, and uncertain under `#if`.
Ruling assembly_attribute(const Tree& tree, const Component& component, const std::string& name);

}  // namespace covscope::filters::dotnet
