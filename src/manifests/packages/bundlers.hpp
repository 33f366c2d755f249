#pragma once

#include <map>
#include <string>

#include "manifests/packages/npm_manifest.hpp"

namespace covscope::manifests {

/// The entry points of a package's bundlers.
struct Bundling {
    bool is_bundled = false;
    /// Paths relative to the package, which may lack their extension, each with the file that names it.
    std::map<std::string, std::string, std::less<>> entries;
};

/// The literal entries in bundlers' settings and command lines, in angular.json and in the pages beside the manifest.
Bundling read_bundling(const Tree& tree, const NpmManifest& manifest);

}  // namespace covscope::manifests
