#pragma once

#include <string>
#include <vector>

#include "manifests/discover.hpp"
#include "manifests/native/target.hpp"
#include "model/component.hpp"

// The steps from the targets of a configured build to components.
namespace covscope::manifests::native {

/// A target, merged over all build folders, and the component that it becomes.
struct Unit {
    Target target;
    Component component;
    /// Whether the shipping policy says that it ships, asked before headers are assigned.
    bool ships = true;
};

using Units = std::vector<Unit>;

/// Runs the next three steps.
Units units_of(const Model& model, const Checkout& checkout);

/// One unit for each target of this repository. The libraries that a target links go into its component's `uses`.
Units merge_targets(const Model& model);

/// Notes what the targets show of their roles: what is installed, what is run as a test, what each links.
void note_facts(Units& units, const std::string& project_name);

/// Finds owners for the headers that no shipped target lists, and adds a unit for each header-only library.
void assign_headers(const Strings& headers, const Model& model, Units& units);

/// Adds the sources of each object library to the shipped units that link it, and appends all the components.
void add_units(const Units& units, Discovery& discovery);

}  // namespace covscope::manifests::native
