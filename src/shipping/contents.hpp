#pragma once

#include "config/config.hpp"
#include "model/artifact.hpp"

namespace covscope::shipping {

/// Sorts the artifact's contents by their origin. An exempt component that is in the artifact does ship, so a
/// declaration that says so is added to `declarations`.
ArtifactContents contents_of(const Artifact& artifact, const Components& components,
                             config::Declarations& declarations);

}  // namespace covscope::shipping
