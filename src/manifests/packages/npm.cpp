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
        const NpmPatterns& members = root->second.members;
        const std::string_view member = below(folder, root->first);
        if (members.included.matches(member) && !members.excluded.matches(member)) {
            return &root->second;
        }
    }
    return nullptr;
}

/// A dependency's name means a package of this repository only within one workspace. Elsewhere it takes a path.
void link_npm_package(Package& package, const NpmManifest& manifest, const NpmManifest* workspace) {
    const std::string& scope = workspace != nullptr ? workspace->path : manifest.path;
    package.aliases = {package.folder, scope + ":" + manifest.name};
    for (const auto& [name, version] : manifest.dependencies) {
        const std::string_view protocol = std::string_view(version).substr(0, version.find(':'));
        if (one_of(protocol, {"file", "link", "portal"}) && protocol.size() < version.size()) {
            package.needs.push_back(join_path(package.folder, version.substr(protocol.size() + 1)));
        } else {
            package.needs.push_back(std::string(scope).append(":").append(name));
        }
    }
}

Package npm_package(const Tree& tree, const ByFolder<NpmManifest>& manifests, const NpmManifest& manifest) {
    Package package = package_at(BuildSystem::npm, manifest.path, parent_of(manifest.path), manifest.name);
    const NpmManifest* workspace = npm_workspace_of(manifests, package.folder);
    package.publishing = manifest.publishing;
    package.component.binaries = {replace_all(replace_all(package.component.name, "@", ""), "/", "-") + ".tgz"};
    link_npm_package(package, manifest, workspace);
    enter_npm_files(tree, manifest, package);
    if (package.folder.empty() || package.publishing == Publishing::published || is_beside_product(package.folder)) {
        return package;
    }
    if (workspace == nullptr && is_template_folder(package.folder)) {
        exempt(package.component,
               {Role::sample, "is in no workspace, and its folder is named like a project template", true});
    } else if (manifest.is_docs_site || (package.folder == "website" && manifests.size() > 1)) {
        exempt(package.component, {Role::sample, "is a documentation site, by its generator or its folder", true});
    }
    return package;
}

/// Markers, and the copies of a manifest that a build leaves in its output, belong to the package around them.
void drop_inner_manifests(ByFolder<NpmManifest>& manifests) {
    std::erase_if(manifests, [&](const auto& entry) {
        const auto outer = nearest_above(manifests, entry.first);
        return outer != manifests.end() && npm_workspace_of(manifests, entry.first) == nullptr &&
               (entry.second.is_marker || one_of(segments_of(below(entry.first, outer->first))[0], {"dist", "out"}));
    });
}

}  // namespace

void read_npm(const Checkout& checkout, Discovery& discovery) {
    ByFolder<NpmManifest> manifests;
    for_each_package_manifest(
        checkout.tree, discovery,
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
    add_packages(checkout.tree, std::move(packages), discovery);
}

}  // namespace covscope::manifests
