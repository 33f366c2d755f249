#pragma once

#include <span>

#include "covscope/model/finding.hpp"
#include "match/facts.hpp"

namespace covscope::rules {

/// The rule functions of the `match` command, in the order in which their findings are listed.
std::span<Findings (*const)(const match::NameFacts&)> name_rules();

}  // namespace covscope::rules
