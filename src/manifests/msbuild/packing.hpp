#pragma once

#include "manifests/msbuild/evaluation.hpp"

// A NuGet package may take another project's output by its path, as for an analyzer, with no reference to it.
namespace covscope::manifests::msbuild {

/// Adds to the project's settings the full path of each item that it packs.
void read_packed_paths(Files& files, const Evaluation& evaluation, Component& project);

/// Records in each project the lines of other projects and `.nuspec` files that pack its output.
void note_packed_projects(const Tree& tree, Components& projects);

}  // namespace covscope::manifests::msbuild
