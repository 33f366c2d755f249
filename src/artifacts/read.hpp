#pragma once

#include <set>
#include <string>

#include "model/artifact.hpp"

namespace covscope::artifacts {

/// Lists a zip or tar archive of any name, a folder, a `*.deps.json`, or the install log of CMake or Meson.
/// A program need have no extension, mode or folder that shows it, so `programs` gives the file names to look for.
/// Throws Error for a damaged or unknown one.
Artifact read(const std::string& path, const std::set<std::string>& programs = {});

}  // namespace covscope::artifacts
