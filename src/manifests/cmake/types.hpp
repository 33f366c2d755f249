#pragma once

#include "manifests/native/build_folder.hpp"
#include "manifests/native/units.hpp"

// The CMake reader shares these declarations with the readers of other C and C++ build systems.
namespace covscope::manifests::cmake {

using native::BuildFolder;
using native::ConfiguredPaths;
using native::has_coverage_flag;
using native::InterfaceLibrary;
using native::is_translation_unit;
using native::Kind;
using native::Model;
using native::Registration;
using native::Target;
using native::Unit;
using native::Units;

}  // namespace covscope::manifests::cmake
