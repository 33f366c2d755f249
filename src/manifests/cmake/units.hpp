#pragma once

#include <string>
#include <vector>

#include "manifests/cmake/listfiles.hpp"
#include "manifests/cmake/target.hpp"
#include "model/component.hpp"
#include "model/tree.hpp"

// The steps from targets to components, in the order in which they run.
namespace covscope::manifests::cmake {

/// A target of all build folders together, and the component that it becomes.
struct Unit {
    Target target;
    Component component;
    /// What the policy answers before headers are assigned.
    bool ships = true;
};

using Units = std::vector<Unit>;

/// One unit for each target of this repository. It uses the libraries that it links.
Units merge_targets(const std::vector<Target>& targets);

/// Notes what the targets show of their roles: what is installed, what CTest runs, what each links.
void note_facts(Units& units, const std::string& project_name);

/// Adds the sources of each object library to the shipped units that link it.
void share_objects(Units& units);

/// Finds owners for the headers that no shipped target lists, and adds a unit for each header-only library.
void assign_headers(const Strings& headers, const Model& model, const Listfiles& listfiles, Units& units);

/// Finds owners for the sources that a CMake file names but no configuration compiles, and adds a unit for each
/// installed target that is turned off.
void assign_left_out(const Tree& tree, const Model& model, const Listfiles& listfiles, Units& units);

}  // namespace covscope::manifests::cmake
