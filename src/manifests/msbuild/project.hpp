#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "manifests/msbuild/builds.hpp"
#include "model/component.hpp"

namespace covscope::manifests::msbuild {

/// A component, with what is needed to place it among the other projects. Its `uses` are named by manifest.
struct Project {
    Component component;
    /// Where each file that it would otherwise compile is excluded or removed.
    std::map<std::string, Location> dropped;
};

/// Evaluates the project, and takes the union of its builds.
Project read_project(Files& files, const std::string& manifest, const std::string& solution);

/// Fills in the sources, conditional sources and assets.
void collect_files(Files& files, const std::vector<Build>& builds, Project& project);

/// Keeps the first thing that could not be evaluated.
void note_incomplete(Component& component, const std::string& what);

}  // namespace covscope::manifests::msbuild
