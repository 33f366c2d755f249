#pragma once

#include "config/config.hpp"
#include "model/artifact.hpp"

namespace covscope::shipping {

/// Classifies the artifact's contents by where they come from. If the artifact contains a component that was thought
/// not to ship, adds a declaration to `declarations` that makes it ship.
ArtifactContents contents_of(const Artifact& artifact, const Components& components,
                             config::Declarations& declarations);

}  // namespace covscope::shipping
