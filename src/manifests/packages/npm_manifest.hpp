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
    /// The component, still without files. Its `uses` name a workspace package by its bare name, and any other as
    /// `/FOLDER`.
    Component package;
    /// It declares exports or types for others to import.
    bool is_library = false;
    std::string version;
    /// The range of versions that it asks of each dependency.
    std::map<std::string, std::string> ranges;
    bool has_build_script = false;
    /// It has no name, scripts or dependencies, and only tells Node how to load the files beside it.
    bool is_marker = false;
    /// From `workspaces`, pnpm-workspace.yaml and lerna.json.
    PathPatterns members;
    /// It needs other packages at run time.
    bool has_dependencies = false;
    /// The commands of its `scripts`.
    Strings commands;
    /// From `main`, `exports`, `bin` and the like, and the start script.
    Strings entries;
    /// The `files` field.
    PathPatterns packed;
    /// These three hold repository paths.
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

/// No field of package.json lists sources, so each file becomes a candidate, with what the manifests say of it.
void enter_npm_files(const Tree& tree, const NpmManifest& manifest, Component& package);

}  // namespace covscope::manifests
