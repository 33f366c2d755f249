#pragma once

#include <unordered_map>

#include "model/component.hpp"
#include "shipping/places.hpp"

namespace covscope::shipping {

/// The claims from a component's own manifest, packages, folder and name, before its use by others is considered.
struct OwnClaims {
    std::vector<Claim> claims;
    /// The sign that the component is a test helper, which counts only if nothing shipped uses it. "" if there is none.
    std::string helper_sign;
    /// The component is named like the settings of a linter or formatter, and is not published.
    bool is_tool_settings = false;
};

std::unordered_map<const Component*, OwnClaims> own_claims(const Components& components, Places& places);

/// Whether the dependency is one that the product needs, and not only its tests or its build.
bool is_for_run_time(const Dependency& dependency);

}  // namespace covscope::shipping
