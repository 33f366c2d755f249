#pragma once

#include <string>

#include "covscope/model/artifact.hpp"

namespace covscope::artifacts {

/// Lists a zip or tar archive of any name, a folder, a `*.deps.json` or CMake's `install_manifest.txt`.
/// Throws Error for a damaged or unknown one.
Artifact read(const std::string& path);

}  // namespace covscope::artifacts
