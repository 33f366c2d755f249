#pragma once

#include <map>

#include "model/component.hpp"
#include "model/evidence.hpp"

namespace covscope::audit {

/// For each build system, the platforms on which its reports were made. A report shows its platform by its paths, or by
/// holding files that Linux does not build. If it shows nothing, Linux is assumed.
std::map<BuildSystem, Platforms> platforms_in(const Evidence& evidence, const Components& components);

}  // namespace covscope::audit
