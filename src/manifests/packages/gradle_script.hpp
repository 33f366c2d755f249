#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "model/facts.hpp"

// Gradle's scripts are programs, in Groovy or Kotlin. Only statements whose values are literals are read.
namespace covscope::manifests {

/// Project paths have no leading colon: `libs:core`. Folders are relative to the script.
struct GradleSettings {
    std::string script;
    std::string root_name;
    /// Folders by project path.
    std::map<std::string, std::string> projects;
    /// New names by project path.
    std::map<std::string, std::string> names;
    /// The included builds that supply plugins.
    Strings plugin_builds;
    /// The first line that includes or moves projects by a computation, or 0.
    int computed_line = 0;
};

/// What one statement says of a project.
struct GradleFact {
    enum class Kind { source_folder, unknown_folder, project_dependency, package_dependency, archive_name };

    Kind kind = Kind::source_folder;
    /// The path of the project that it is about: "" for the script's own, and `*` for all below it.
    std::string project;
    /// A source folder, which may start with `$rootDir`, or the name of an archive.
    std::string value;
    std::string source_set;
    int line = 0;
    Dependency dependency;
};

// Both throw Error for a script whose brackets do not pair, or nest too deeply.
GradleSettings parse_gradle_settings(const std::string& path, std::string_view text);
std::vector<GradleFact> parse_gradle_build(const std::string& path, std::string_view text);

}  // namespace covscope::manifests
