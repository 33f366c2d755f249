#pragma once

#include <string>
#include <string_view>

#include "manifests/packages/package.hpp"

// The layout that Maven and Gradle share: `src/SET/LANGUAGE/...`, and the folders that a manifest adds.
namespace covscope::manifests {

/// The source set, such as `main` or `test`, of each folder that a manifest adds. Folders are repository paths.
using SourceSets = ByFolder<std::string>;

/// Adds two sets of files to the package's candidates: `files`, which lie in the package's folder, and the sources in
/// the `added` folders, which may lie anywhere.
void enter_jvm_files(const Tree& tree, const Strings& files, const SourceSets& added, Component& package);

}  // namespace covscope::manifests
