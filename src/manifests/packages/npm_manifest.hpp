#pragma once

#include <string>

#include "manifests/packages/package.hpp"
#include "manifests/packages/path_patterns.hpp"
#include "manifests/packages/tsconfig.hpp"
#include "model/tree.hpp"

namespace covscope::manifests {

/// What a package.json and the files beside it say. Paths are relative to its folder.
struct NpmManifest {
    std::string path;
    /// The component, still without files. In its `uses`, a dependency by path is written `/FOLDER`, and any other
    /// dependency by its package name.
    Component package;
    /// The package declares exports or types for others to import.
    bool is_library = false;
    std::string version;
    /// The version range that the manifest requires, by dependency name.
    std::map<std::string, std::string> ranges;
    bool has_build_script = false;
    /// The package.json has no name, scripts or dependencies. It only tells Node how to load the files beside it.
    bool is_marker = false;
    /// The folders of the workspace's member packages, from `workspaces`, pnpm-workspace.yaml and lerna.json.
    PathPatterns members;
    /// The package needs other packages at run time.
    bool has_dependencies = false;
    /// The commands of its `scripts`.
    Strings commands;
    /// The entry points, from `main`, `exports`, `bin` and similar fields, and from the start script.
    Strings entries;
    /// The `files` field.
    PathPatterns packed;
    /// The paths in the next three members are relative to the repository's root.
    ImportMap imports;
    ImportMap exports;
    Strings main_files;
    /// Its tsconfig.json, or null.
    const TsProject* project = nullptr;
    /// The folders that tsconfig.json or a script names as its output.
    Strings output_folders;
    /// The repository paths of the sources in the package.
    Strings files;
};

/// Throws Error for a package.json, pnpm-workspace.yaml or lerna.json that cannot be parsed.
NpmManifest parse_npm_manifest(const Tree& tree, const std::string& path, const std::string& text);

/// Adds each of the package's files to its `candidates` (files that may ship), with what the manifests say about that
/// file. No file goes straight into `sources`, since package.json has no field that lists sources.
void enter_npm_files(const Tree& tree, const NpmManifest& manifest, Component& package);

}  // namespace covscope::manifests
