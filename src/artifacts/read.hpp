#pragma once

#include <set>
#include <string>

#include "model/artifact.hpp"

namespace covscope::artifacts {

/// Lists the contents of a zip or tar archive with any extension, a folder, a `*.deps.json`, or the install log of
/// CMake or Meson. `programs` are file names to treat as binaries, since a program cannot always be recognised by its
/// extension, mode or folder. Throws Error for a damaged or unknown artifact.
Artifact read(const std::string& path, const std::set<std::string>& programs = {});

}  // namespace covscope::artifacts
