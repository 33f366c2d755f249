#pragma once

#include <string>
#include <vector>

#include "manifests/msbuild/builds.hpp"
#include "model/component.hpp"

namespace covscope::manifests::msbuild {

/// Evaluates the project, and takes the union of its builds. Its `left_out` are the files that it excludes or removes.
Component read_project(Files& files, const std::string& manifest, const std::string& solution);

/// Fills in the sources, conditional sources and assets.
void collect_files(Files& files, const std::vector<ProjectBuild>& builds, Component& component);

/// Records what could not be evaluated, unless something is already recorded.
void note_incomplete(Component& component, const std::string& what);

}  // namespace covscope::manifests::msbuild
