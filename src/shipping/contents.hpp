#pragma once

#include "config/config.hpp"
#include "model/artifact.hpp"

namespace covscope::shipping {

/// Sorts what the artifact holds by its origin. Each exempt component in it ships after all, and gets a declaration
/// that says so.
ArtifactContents contents_of(const Artifact& artifact, const Components& components,
                             config::Declarations& declarations);

}  // namespace covscope::shipping
