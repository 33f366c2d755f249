#pragma once

#include "manifests/msbuild/evaluation.hpp"

// Finds the projects that ship inside another NuGet package. A package may include a project's output, such as an
// analyzer, by its path and without a project reference.
namespace covscope::manifests::msbuild {

/// Finds the items that the project packs into its NuGet package, and records their full paths in `project.settings`.
void read_packed_paths(Files& files, const Evaluation& evaluation, Component& project);

/// Finds each line that packs a project's output, in another project or in a `.nuspec` file. Adds that line's location
/// to the packed project's `published_by`.
void note_packed_projects(const Tree& tree, Components& projects);

}  // namespace covscope::manifests::msbuild
