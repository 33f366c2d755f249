#pragma once

#include <vector>

#include "config/config.hpp"
#include "coverage/facts.hpp"

// Finds the edits to covscope.toml that weaken the checks: `[[component]]` tables that exempt more code than at the
// base, and relaxed thresholds and rules.
namespace covscope::coverage {

std::vector<NarrowedDeclaration> narrowed_declarations(const config::Config& now, const config::Config& at_base);
/// The keys of the thresholds, and the ids of the rules, that are less strict than at the base.
Strings relaxed_settings(const config::Config& now, const config::Config& at_base);

}  // namespace covscope::coverage
