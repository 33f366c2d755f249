#pragma once

#include <string>

#include "covscope/model/result.hpp"

namespace covscope::writers {

/// The URL of the file on the hosting service. It selects `lines`, unless they are 0. Returns "" if the service does
/// not have this version of the file. The URL contains no character that would end a Markdown link or an HTML
/// attribute.
std::string url_of(const Result& result, const std::string& path, LineRange lines = {});

}  // namespace covscope::writers
