#pragma once

#include <unordered_map>

#include "model/component.hpp"
#include "shipping/places.hpp"

namespace covscope::shipping {

/// The evidence for a component's role from its own manifest, dependencies, folder and name. It does not yet reflect
/// which other components use it.
struct OwnClaims {
    std::vector<Claim> claims;
    /// Evidence that the component is a test helper, such as "depends on moq", or "". The evidence is ignored if
    /// shipped code uses the component.
    std::string helper_sign;
    /// The component is named like a package of linter or formatter settings, such as `eslint-config`, and is not
    /// published.
    bool is_tool_settings = false;
};

std::unordered_map<const Component*, OwnClaims> own_claims(const Components& components, Places& places);

/// Whether the dependency is one that the product needs, and not only its tests or its build.
bool is_for_run_time(const Dependency& dependency);

}  // namespace covscope::shipping
