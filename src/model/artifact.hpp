#pragma once

#include <cstddef>
#include <string>

#include "base/text.hpp"

namespace covscope {

/// What one package, archive or publish folder ships.
struct Artifact {
    std::string path;
    std::string format;
    /// The paths inside it of libraries and programs.
    Strings binaries;
    /// File names that it says come from other people's packages.
    Strings third_party;
    /// The names that it gives itself: a crate's, a wheel's, an npm package's or a Maven artifact's.
    Strings packages;
    /// Paths inside it that stand for sources: headers, Python modules, and classes as `com/shop/Cart`.
    Strings sources;
};

/// Where the binaries and sources of an artifact come from.
struct ArtifactContents {
    std::string path;
    std::string format;
    std::size_t binaries = 0;
    /// The components of this repository that it holds something of.
    std::size_t components = 0;
    std::size_t third_party = 0;
    /// The binaries that are neither.
    Strings unknown;
};

}  // namespace covscope
