#pragma once

#include "manifests/packages/npm_manifest.hpp"

namespace covscope::manifests {

/// No field of package.json lists sources, so each file becomes a candidate, with what the manifests say of it.
void enter_npm_files(const Tree& tree, const NpmManifest& manifest, Component& package);

}  // namespace covscope::manifests
