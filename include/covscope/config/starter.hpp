#pragma once

#include <string>
#include <vector>

#include "covscope/base/text.hpp"
#include "covscope/model/component.hpp"
#include "covscope/model/waiver.hpp"

namespace covscope::config {

/// A first `covscope.toml`, with comments on the components that were found.
std::string starter_text(const Components& components, const Strings& reports, const std::vector<Waiver>& waivers);

}  // namespace covscope::config
