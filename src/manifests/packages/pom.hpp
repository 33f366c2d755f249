#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/component.hpp"

namespace covscope::manifests {

struct MavenCoordinates {
    std::string group;
    std::string artifact;
};

struct MavenDependency {
    MavenCoordinates coordinates;
    Dependency::Kind kind;
};

/// A source folder that a plugin adds.
struct MavenSourceFolder {
    std::string folder;
    /// The folder's source set, such as `main` or `test`. If a profile adds the folder for product code, the set is
    /// `profile ID`.
    std::string set;
};

/// One POM as it is written: nothing is inherited, and no `${property}` is replaced.
struct Pom {
    std::string path;
    MavenCoordinates coordinates;
    std::string packaging;
    MavenCoordinates parent;
    /// The repository path at which the parent is looked for first.
    std::string parent_path;
    /// The POM's properties, and build settings such as `project.build.sourceDirectory` and `project.build.finalName`
    /// if the POM sets them.
    std::map<std::string, std::string, std::less<>> properties;
    /// The POM's modules, including those of its profiles.
    std::vector<Setting> modules;
    /// The POM's dependencies, including its plugins and their dependencies.
    std::vector<MavenDependency> dependencies;
    std::vector<MavenSourceFolder> added_folders;
    /// The repository paths of the sources in the project.
    Strings files;
};

/// Throws Error for a file that is no POM.
Pom parse_pom(const std::string& path, std::string_view text);

}  // namespace covscope::manifests
