#pragma once

#include "manifests/packages/npm_manifest.hpp"

namespace covscope::manifests {

/// Enters each of the manifest's files as shipped or not. No field of package.json lists sources, so this weighs
/// evidence. A file that the evidence gives to no package, as in a workspace's root, is left without an owner.
void enter_npm_files(const Tree& tree, const NpmManifest& manifest, Package& package);

}  // namespace covscope::manifests
