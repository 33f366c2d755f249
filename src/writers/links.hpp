#pragma once

#include <string>

#include "covscope/model/result.hpp"

namespace covscope::writers {

/// The address at which the hosting service shows the file, and these lines of it unless they are 0. It is empty if the
/// service lacks this version. It holds no character that would end a Markdown link or an HTML attribute.
std::string url_of(const Result& result, const std::string& path, LineRange lines = {});

}  // namespace covscope::writers
