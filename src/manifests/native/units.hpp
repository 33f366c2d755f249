#pragma once

#include <string>
#include <vector>

#include "manifests/discover.hpp"
#include "manifests/native/target.hpp"
#include "model/component.hpp"

// These functions turn the targets of a configured build into components.
namespace covscope::manifests::native {

/// A target, merged over all build folders, and the component that it becomes.
struct Unit {
    Target target;
    Component component;
    /// Whether the shipping policy expects the target to ship. This is decided before headers are assigned.
    bool ships = true;
};

using Units = std::vector<Unit>;

/// Builds the units by running `merge_targets`, `note_facts` and `assign_headers`.
Units units_of(const Model& model, const Checkout& checkout);

/// One unit for each target of this repository. The libraries that a target links go into its component's `uses`.
Units merge_targets(const Model& model);

/// Records the evidence for each target's role: whether it is installed, whether it is run as a test, and what it
/// links.
void note_facts(Units& units, const std::string& project_name);

/// Finds owners for the headers that no shipped target lists, and adds a unit for each header-only library.
void assign_headers(const Strings& headers, const Model& model, Units& units);

/// Appends the units' components to `discovery`. A shipped component also gets the sources of the object libraries that
/// it links.
void add_units(const Units& units, Discovery& discovery);

}  // namespace covscope::manifests::native
