#pragma once

#include "manifests/msbuild/evaluation.hpp"

// Finds the projects that ship inside another NuGet package. A package may include a project's output, such as an
// analyzer, by its path and without a project reference.
namespace covscope::manifests::msbuild {

/// Adds to the project's settings the full path of each item that it packs.
void read_packed_paths(Files& files, const Evaluation& evaluation, Component& project);

/// Adds to each project's `published_by` the lines of other projects and `.nuspec` files that pack its output.
void note_packed_projects(const Tree& tree, Components& projects);

}  // namespace covscope::manifests::msbuild
