#pragma once

#include "config/config.hpp"
#include "model/discovery.hpp"
#include "shipping/imports.hpp"
#include "shipping/places.hpp"

// The steps of the policy, in the order in which they run.
namespace covscope::shipping {

/// Applies the user's declarations: adds new components, and overrides the roles and sources of discovered ones. A
/// declaration outweighs all other evidence. `on_error` gets a `usage` error for a declaration that matches no
/// component or no file.
void apply_overrides(const config::Declarations& declarations, const Tree& tree, Components& components,
                     const ErrorHandler& on_error = stop_at);

/// Classifies the files in the component's folders that no manifest lists as sources. Each becomes a source, or gets a
/// role such as `test` from its path and other evidence.
void sort_candidates(Component& component, Places& places);

/// Gives each component the role that has the strongest evidence, and fills in its `references`.
void assign_roles(Components& components, Places& places);

/// If shipped code references something, marks that as shipped too. Also follows imports, unless `imports` is null.
void ship_what_is_used(Components& components, Places& places, ImportResolver* imports);

/// Assigns the two roles that depend on all earlier steps: `shadow` for a library that only recompiles the product's
/// sources, and `none` for a component with no source.
void assign_last_roles(Components& components);

void set_role(Component& component, const Claim& claim);

/// `claim` exempts the file from coverage. Returns whether the exemption still holds if shipped code imports the file.
bool outlasts_import(const Claim& claim, const std::string& path, const Places& places);

}  // namespace covscope::shipping
