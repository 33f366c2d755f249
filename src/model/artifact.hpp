#pragma once

#include <cstddef>
#include <string>

#include "base/text.hpp"

namespace covscope {

/// What one package, archive or publish folder ships.
struct Artifact {
    std::string path;
    std::string format;
    /// The paths of the libraries and programs inside the artifact.
    Strings binaries;
    /// The names of the files that the artifact's metadata attributes to third-party packages.
    Strings third_party;
    /// The package names in the artifact's own metadata: of a crate, wheel, npm package or Maven artifact.
    Strings packages;
    /// The paths inside the artifact that correspond to source files: headers, Python modules, and classes such as
    /// `com/shop/Cart`.
    Strings sources;
};

/// Where the binaries and sources of an artifact come from.
struct ArtifactContents {
    std::string path;
    std::string format;
    std::size_t binaries = 0;
    /// How many of this repository's components contribute to the artifact.
    std::size_t components = 0;
    std::size_t third_party = 0;
    /// The binaries that come from neither this repository nor a known third-party package.
    Strings unknown;
};

}  // namespace covscope
