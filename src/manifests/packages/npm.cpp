#include <string>
#include <utility>
#include <vector>

#include "base/paths.hpp"
#include "manifests/packages/npm_sources.hpp"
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

/// A dependency's name means a package of this repository only within one workspace. Elsewhere it takes a path.
void link_npm_package(Package& package, const NpmManifest& manifest, const NpmManifest* workspace) {
    const std::string& scope = workspace != nullptr ? workspace->path : manifest.path;
    package.aliases = {package.facts.folder, scope + ":" + manifest.name};
    for (const auto* table : {&manifest.dependencies, &manifest.development_dependencies}) {
        const auto kind = table == &manifest.dependencies ? Dependency::Kind::run_time : Dependency::Kind::development;
        for (const auto& [name, version] : *table) {
            const std::string_view protocol = std::string_view(version).substr(0, version.find(':'));
            const bool is_path = one_of(protocol, {"file", "link", "portal"}) && protocol.size() < version.size();
            package.facts.uses.push_back({is_path ? join_path(package.facts.folder, version.substr(protocol.size() + 1))
                                                  : std::string(scope).append(":").append(name),
                                          kind});
            package.facts.packages.push_back({name, kind});
        }
    }
}

Package npm_package(const Tree& tree, const ByFolder<NpmManifest>& manifests, const NpmManifest& manifest) {
    Package package = package_at(BuildSystem::npm, manifest.path, parent_of(manifest.path), manifest.name);
    const NpmManifest* workspace = npm_workspace_of(manifests, package.facts.folder);
    package.facts.publishing = manifest.publishing;
    package.binaries = {replace_all(replace_all(package.name, "@", ""), "/", "-") + ".tgz"};
    link_npm_package(package, manifest, workspace);
    enter_npm_files(tree, manifest, package);
    package.facts.shape = manifest.shape;
    package.facts.is_workspace_member = workspace != nullptr;
    package.facts.import_name = manifest.name;
    package.facts.import_roots = manifest.import_roots;
    // Vite, Nuxt and SvelteKit set these in files that are programs, or that a build writes.
    for (const auto& [prefix, folder] :
         {std::pair{"@/", "src"}, {"~/", "src"}, {"~/", "app"}, {"@/", ""}, {"~/", ""}, {"$lib/", "src/lib"}}) {
        package.facts.import_roots.push_back({prefix, join_path(package.facts.folder, folder)});
    }
    return package;
}

/// Markers belong to the package around them.
void drop_inner_manifests(ByFolder<NpmManifest>& manifests) {
    std::erase_if(manifests, [&](const auto& entry) {
        return entry.second.is_marker && nearest_above(manifests, entry.first) != manifests.end() &&
               npm_workspace_of(manifests, entry.first) == nullptr;
    });
}

}  // namespace

void read_npm(const Checkout& checkout, Discovery& discovery) {
    ByFolder<NpmManifest> manifests;
    for_each_package_manifest(
        checkout, discovery,
        [](std::string_view name) {
            return one_of(name, {"package.json", "pnpm-workspace.yaml"});
        },
        [&](const std::string& path, const std::string& text) {
            if (file_name(path) == "package.json") {
                manifests.emplace(parent_of(path), parse_npm_manifest(checkout.tree, path, text));
            } else if (!manifests.contains(parent_of(path))) {
                // The root of a pnpm workspace needs no package.json, which would have come first.
                manifests.emplace(parent_of(path), parse_npm_manifest(checkout.tree, path, "{}"));
            }
        });
    drop_inner_manifests(manifests);
    hand_out_sources(checkout.tree, "JavaScript", manifests);
    std::vector<Package> packages;
    for (const auto& [folder, manifest] : manifests) {
        packages.push_back(npm_package(checkout.tree, manifests, manifest));
    }
    add_packages(std::move(packages), discovery);
}

}  // namespace covscope::manifests
