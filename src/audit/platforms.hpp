#pragma once

#include <map>

#include "model/component.hpp"
#include "model/evidence.hpp"

namespace covscope::audit {

/// For each build system, the platforms on which its reports were made. A report's platform is inferred from the style
/// of its paths, or from source files in it that are not built on Linux. With neither clue, Linux is assumed.
std::map<BuildSystem, Platforms> platforms_in(const Evidence& evidence, const Components& components);

}  // namespace covscope::audit
