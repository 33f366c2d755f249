#pragma once

#include <map>

#include "model/component.hpp"
#include "model/evidence.hpp"

namespace covscope::audit {

/// Where the reports on each build system's code were made. A report shows that by its paths, or by holding files
/// that Linux does not build. One that shows nothing is taken to be from Linux.
std::map<BuildSystem, Platforms> platforms_in(const Evidence& evidence, const Components& components);

}  // namespace covscope::audit
