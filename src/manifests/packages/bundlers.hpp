#pragma once

#include <map>
#include <string>

#include "manifests/packages/npm_manifest.hpp"

namespace covscope::manifests {

/// The entry points of a package's bundlers.
struct Bundling {
    bool is_bundled = false;
    /// Maps each entry's path to the file that names it. An entry's path is relative to the package, and may lack its
    /// extension.
    std::map<std::string, std::string, std::less<>> entries;
};

/// Finds the package's entry points. It looks in bundlers' settings and command lines, in angular.json, and in the HTML
/// pages beside the manifest. Only literal paths are found.
Bundling read_bundling(const Tree& tree, const NpmManifest& manifest);

}  // namespace covscope::manifests
