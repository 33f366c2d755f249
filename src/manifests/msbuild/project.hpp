#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "manifests/msbuild/builds.hpp"
#include "model/component.hpp"

namespace covscope::manifests::msbuild {

/// A component that has no role yet, with the evidence from which the role is decided.
struct Project {
    Component component;
    /// The manifests of the projects that it references.
    Strings references;
    std::string main_sdk;
    /// `IsTestProject`, where it is set.
    std::optional<Setting> test_flag;
    /// The packages and assemblies that it references for certain, as written.
    Strings dependencies;
    /// Those under a condition that cannot be evaluated.
    Strings doubtful_dependencies;
    bool is_library = true;
    /// `IsPackable` is not false.
    bool packable = true;
    /// Where its own project file asks for a package to be made.
    std::optional<Location> packed_at;
    /// Where each file that it would otherwise compile is excluded or removed.
    std::map<std::string, Location> dropped;
    /// It may compile more files than `component.sources` holds.
    bool sources_in_doubt = false;
};

/// Evaluates the project, and takes the union of its builds.
Project read_project(Files& files, const std::string& manifest, const std::string& solution);

/// Fills in the sources, conditional sources and assets.
void collect_files(Files& files, const std::vector<Build>& builds, Project& project);

/// Keeps the first thing that could not be evaluated.
void note_incomplete(Component& component, const std::string& what);

}  // namespace covscope::manifests::msbuild
