#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "manifests/packages/path_patterns.hpp"
#include "model/import_map.hpp"
#include "model/tree.hpp"

namespace covscope::manifests {

/// A tsconfig.json with all that it extends. Its paths are repository paths.
struct TsProject {
    std::string path;
    /// From `paths` and `baseUrl`.
    ImportMap import_map;
    /// The tsconfig has `include` or `files`. Otherwise it includes its whole folder.
    bool lists_files = false;
    PathPatterns included;
    PathPatterns excluded;
    PathPatterns named_files;
    std::optional<std::string> output_folder;
    /// The root folder of the sources. The compiler recreates this folder's layout in `output_folder`.
    std::optional<std::string> root_folder;
    bool emits_scripts = true;
    Strings references;

    bool includes(std::string_view file) const {
        return named_files.matches(file) || (included.covers(file) && !excluded.covers(file));
    }
};

/// Reads each of a tree's tsconfig files once.
class TsProjects {
public:
    /// Returns the repository paths that a name such as `@shop/settings/base.json` may refer to.
    using PackageFinder = std::function<Strings(std::string_view name)>;

    TsProjects(Tree tree, PackageFinder in_package);

    /// The folder's tsconfig.json or jsconfig.json, or null. Throws Error if it, or what it extends, cannot be parsed.
    const TsProject* main_in(std::string_view folder);
    /// Returns all of the folder's projects: the main one, each `tsconfig.*.json`, and the projects in or below the
    /// folder that these reference. A project is left out if it cannot be parsed.
    const std::vector<const TsProject*>& all_in(const std::string& folder);
    /// Finds the project whose settings apply to a source file. Searches upwards from the file for a project that
    /// includes it. If none is found, returns the nearest project above the file, or null if there is none.
    const TsProject* of_source(const std::string& path);

private:
    const TsProject& at(const std::string& path);

    Tree tree_;
    PackageFinder in_package_;
    /// The files that are named like a tsconfig.
    std::map<std::string, Strings, std::less<>> files_by_folder_;
    std::map<std::string, TsProject> by_path_;
    std::map<std::string, std::vector<const TsProject*>> by_folder_;
};

}  // namespace covscope::manifests
