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
    /// The first line that includes or moves projects using values that are not literals, or 0.
    int computed_line = 0;
};

/// One fact about a project, taken from one statement of a build script.
struct GradleFact {
    enum class Kind { source_folder, unknown_folder, project_dependency, package_dependency, archive_name };

    Kind kind = Kind::source_folder;
    /// The path of the project that the fact is about: "" for the script's own project, and `*` for all its
    /// subprojects.
    std::string project;
    /// A source folder, which may start with `$rootDir`, or the name of an archive.
    std::string value;
    std::string source_set;
    int line = 0;
    Dependency dependency;
};

// Both functions throw Error if the script's brackets are unbalanced or nest too deeply.
GradleSettings parse_gradle_settings(const std::string& path, std::string_view text);
std::vector<GradleFact> parse_gradle_build(const std::string& path, std::string_view text);

}  // namespace covscope::manifests
