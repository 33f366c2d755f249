#include <string>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "manifests/packages/npm_imports.hpp"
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

/// Whether a range such as `^1.2.0` excludes the major version of `version`. If so, the dependency comes from the
/// registry, and is not the workspace's package of that name.
bool rules_out_version(const std::string& range, const std::string& version) {
    static const Regex simple_range(R"([~^]?\d+\.[\w.-]+)");
    const auto major_of = [](std::string_view text) {
        text.remove_prefix(text.find_first_not_of("~^"));
        return text.substr(0, text.find('.'));
    };
    return !version.empty() && simple_range.matches_whole(range) && simple_range.matches_whole(version) &&
           major_of(range) != major_of(version);
}

/// Each package's version. The key is the result of `npm_scope_of` followed by the package's name, as in
/// `package.json:cart`.
using NpmVersions = std::map<std::string, std::string>;

std::string npm_scope_of(const ByFolder<NpmManifest>& manifests, const NpmManifest& manifest) {
    const NpmManifest* workspace = npm_workspace_of(manifests, parent_of(manifest.path));
    return (workspace != nullptr ? workspace->path : manifest.path) + ":";
}

Component npm_package(const Tree& tree, const NpmManifest& manifest, const std::string& scope,
                      const NpmVersions& versions) {
    Component package = manifest.package;
    Facts& facts = package.facts;
    facts.is_workspace_member = scope != manifest.path + ":";
    // Give the package two aliases for dependencies to match: its path, and its name prefixed with its workspace. Only
    // packages in the same workspace can depend on it by name. All others must use its path.
    facts.aliases = {"/" + facts.folder, scope + facts.import_name};
    std::erase_if(facts.uses, [&](const Dependency& use) {
        return rules_out_version(value_at(manifest.ranges, use.name), value_at(versions, scope + use.name));
    });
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
        // Read a pnpm-workspace.yaml as an empty package.json, unless its folder has a real package.json, which was
        // read first.
        if (!manifests.contains(parent_of(path))) {
            manifests.emplace(parent_of(path),
                              parse_npm_manifest(checkout.tree, path, path.ends_with(".json") ? text : "{}"));
        }
    };
    for_each_package_manifest(checkout, discovery, {"package.json", "pnpm-workspace.yaml"}, read);
    // Drop each nested package.json that only tells Node how to load files, such as `{"type": "module"}`. The files in
    // its folder then belong to the enclosing package.
    std::erase_if(manifests, [&](const auto& entry) {
        return entry.second.is_marker && nearest_above(manifests, entry.first) != manifests.end() &&
               npm_workspace_of(manifests, entry.first) == nullptr;
    });
    hand_out_sources(checkout.tree, sources::Family::javascript, manifests);
    if (manifests.empty()) {
        return;
    }
    NpmImports imports(checkout.tree, manifests);
    NpmVersions versions;
    for (const auto& [folder, manifest] : manifests) {
        versions.emplace(npm_scope_of(manifests, manifest) + manifest.package.facts.import_name, manifest.version);
    }
    for (auto& entry : manifests) {
        NpmManifest& manifest = entry.second;
        read_manifest(checkout.tree, discovery, manifest.path, [&](const std::string&) {
            imports.complete(manifest);
            Component package = npm_package(checkout.tree, manifest, npm_scope_of(manifests, manifest), versions);
            for (Candidate& candidate : package.facts.candidates) {
                candidate.import_maps = imports.maps_for(manifest, candidate.path);
            }
            discovery.components.push_back(std::move(package));
        });
    }
}

}  // namespace covscope::manifests
