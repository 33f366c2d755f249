#pragma once

#include <optional>
#include <string>
#include <vector>

#include "config/config.hpp"
#include "gates/scope.hpp"

// What `init` records, so that from then on only new holes are red.
namespace covscope::gates {

/// Waivers for each hole that there is today: one for an exclusion that names what it drops, and for the rest ones that
/// end on `until`. An error that no waiver can cover goes to `findings`.
std::vector<Waiver> waivers_for_holes(const Scope& scope, const std::string& until, Findings& findings);

/// A component of the folders and languages that the reports hold, less tests and the like. Nothing if there are none.
std::optional<config::Declaration> component_from_reports(const Scope& scope);

}  // namespace covscope::gates
