#pragma once

#include <string>
#include <vector>

#include "manifests/msbuild/builds.hpp"
#include "model/component.hpp"

namespace covscope::manifests::msbuild {

/// Evaluates the project, and merges all its builds into one component. The component's `left_out` are the files that
/// the project excludes or removes.
Component read_project(Files& files, const std::string& manifest, const std::string& solution);

/// Fills in the sources, conditional sources and assets.
void collect_files(Files& files, const std::vector<ProjectBuild>& builds, Component& component);

/// Sets `component.incomplete` to a description of what could not be evaluated, unless it is already set.
void note_incomplete(Component& component, const std::string& what);

}  // namespace covscope::manifests::msbuild
