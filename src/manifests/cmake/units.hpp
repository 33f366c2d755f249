#pragma once

#include <string>
#include <vector>

#include "manifests/cmake/outline.hpp"
#include "manifests/cmake/target.hpp"
#include "model/component.hpp"
#include "model/tree.hpp"

// The steps from targets to components, in the order in which they run.
namespace covscope::manifests::cmake {

/// A target of all build folders together, and the component that it becomes.
struct Unit {
    Target target;
    Component component;

    bool ships() const { return component.role == Role::shipped; }
};

using Units = std::vector<Unit>;

/// One unit for each target of this repository. Its references are the libraries that it links.
Units merge_targets(const std::vector<Target>& targets);

/// Gives each unit its role. Whatever a shipped one links is shipped.
void assign_roles(Units& units, const std::string& project_name);

/// Adds the sources of each object library to the shipped units that link it.
void share_objects(Units& units);

/// Finds owners for the headers that no shipped target lists, and adds a unit for each header-only library.
void assign_headers(const Strings& headers, const Model& model, const Outline& outline, Units& units);

/// Finds owners for the sources that a CMake file names but no configuration compiles.
void assign_left_out(const Tree& tree, const Outline& outline, Units& units);

}  // namespace covscope::manifests::cmake
