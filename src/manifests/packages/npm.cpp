#include <string>

#include "base/paths.hpp"
#include "manifests/packages/npm_manifest.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

/// The manifest that lists this folder as a member of its workspace, or null.
const NpmManifest* npm_workspace_of(const ByFolder<NpmManifest>& manifests, std::string_view folder) {
    for (auto root = nearest_above(manifests, folder); root != manifests.end();
         root = nearest_above(manifests, root->first)) {
        if (root->second.members.matches(below(folder, root->first))) {
            return &root->second;
        }
    }
    return nullptr;
}

Component npm_package(const Tree& tree, const NpmManifest& manifest, const NpmManifest* workspace) {
    Component package = manifest.package;
    Facts& facts = package.facts;
    facts.is_workspace_member = workspace != nullptr;
    // A dependency's name means a package of this repository only within one workspace. Elsewhere it takes a path.
    const std::string scope = (workspace != nullptr ? workspace->path : manifest.path) + ":";
    facts.aliases = {"/" + facts.folder, scope + facts.import_name};
    for (Dependency& use : facts.uses) {
        use.name.insert(0, use.name.starts_with('/') ? "" : scope);
    }
    enter_npm_files(tree, manifest, package);
    return package;
}

}  // namespace

void read_npm(const Checkout& checkout, Discovery& discovery) {
    ByFolder<NpmManifest> manifests;
    const auto read = [&](const std::string& path, const std::string& text) {
        // The root of a pnpm workspace needs no package.json, which would have come first.
        if (!manifests.contains(parent_of(path))) {
            manifests.emplace(parent_of(path),
                              parse_npm_manifest(checkout.tree, path, path.ends_with(".json") ? text : "{}"));
        }
    };
    for_each_package_manifest(checkout, discovery, {"package.json", "pnpm-workspace.yaml"}, read);
    // Markers belong to the package around them.
    std::erase_if(manifests, [&](const auto& entry) {
        return entry.second.is_marker && nearest_above(manifests, entry.first) != manifests.end() &&
               npm_workspace_of(manifests, entry.first) == nullptr;
    });
    hand_out_sources(checkout.tree, sources::Family::javascript, manifests);
    for (const auto& [folder, manifest] : manifests) {
        discovery.components.push_back(npm_package(checkout.tree, manifest, npm_workspace_of(manifests, folder)));
    }
}

}  // namespace covscope::manifests
