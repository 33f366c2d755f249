#pragma once

#include <string>
#include <string_view>

#include "manifests/packages/ownership.hpp"

// The layout that Maven and Gradle share: `src/SET/LANGUAGE/...`, and the folders that a manifest adds.
namespace covscope::manifests {

/// The source set, such as `main` or `test`, of each folder that a manifest adds. Folders are repository paths.
using SourceSets = ByFolder<std::string>;

/// Whether a source set or a dependency configuration of this name serves only tests or benchmarks.
bool is_jvm_test_name(std::string_view name);

/// Enters the `files` that lie in the package's folder, and those in its added folders, wherever they are.
/// One that is in no source folder and has no usual place is left without an owner.
void enter_jvm_files(const Tree& tree, const Strings& files, const SourceSets& added, Package& package);

}  // namespace covscope::manifests
