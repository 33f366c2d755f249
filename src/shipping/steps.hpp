#pragma once

#include "config/config.hpp"
#include "model/discovery.hpp"
#include "shipping/imports.hpp"
#include "shipping/places.hpp"

// The steps of the policy, in the order in which they run.
namespace covscope::shipping {

/// Adds the declared components, and the claims on discovered ones, which outweigh all other evidence.
/// The handler gets an Error of kind `usage` for a declaration that names nothing or matches no file.
void apply_overrides(const config::Declarations& declarations, const Tree& tree, Components& components,
                     const ErrorHandler& on_error = stop_at);

/// Makes each candidate a source, or gives it a role by its claims and its place.
void sort_candidates(Component& component, Places& places);

/// Gives each component the role of its strongest claim, and its references.
void assign_roles(Components& components, Places& places);

/// Marks as shipped whatever shipped code references and, if `imports` is not null, whatever it imports.
void ship_what_is_used(Components& components, Places& places, ImportResolver* imports);

/// The roles that can be told only at the end: `shadow`, and `none` for a component with no source.
void assign_last_roles(Components& components);

void set_role(Component& component, const Claim& claim);

/// Whether a claim that exempts a file holds even where shipped code imports it.
bool outlasts_import(const Claim& claim, const std::string& path, const Places& places);

}  // namespace covscope::shipping
