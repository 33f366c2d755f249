#pragma once

#include <vector>

#include "config/config.hpp"
#include "coverage/facts.hpp"

// How a change weakens `covscope.toml`, its waivers aside.
namespace covscope::coverage {

std::vector<NarrowedDeclaration> narrowed_declarations(const config::Config& now, const config::Config& at_base);
/// The keys of the thresholds, and the ids of the rules, that ask for less than at the base.
Strings relaxed_settings(const config::Config& now, const config::Config& at_base);

}  // namespace covscope::coverage
