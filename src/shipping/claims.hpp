#pragma once

#include <unordered_map>

#include "model/component.hpp"
#include "shipping/places.hpp"

namespace covscope::shipping {

/// What a component's manifest, packages, folder and name claim, before the use that others make of it is looked at.
struct OwnClaims {
    std::vector<Claim> claims;
    /// Why it would pass for a helper of tests if nothing shipped used it, or "".
    std::string helper_sign;
    /// It is named as a linter's or formatter's settings are, and is not published.
    bool is_tool_settings = false;
};

std::unordered_map<const Component*, OwnClaims> own_claims(const Components& components, Places& places);

/// Whether the dependency is one that the product needs, and not only its tests or its build.
bool is_for_run_time(const Dependency& dependency);

}  // namespace covscope::shipping
