#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"
#include "model/component.hpp"
#include "model/waiver.hpp"

namespace covscope::config {

/// A first `covscope.toml`, with comments on the components that were found.
std::string starter_text(const Components& components, const Strings& reports, const std::vector<Waiver>& waivers);

/// The file's bytes, and after them the waivers, with the file's own line ends. Throws Error if that is no valid file.
std::string with_waivers(const std::string& path, std::string bytes, const std::vector<Waiver>& waivers);

}  // namespace covscope::config
