#include "manifests/packages/package.hpp"

#include <unordered_map>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/packages/roles.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

void resolve_needs(std::vector<Package>& packages) {
    std::unordered_map<std::string_view, const Package*> by_alias;
    for (const Package& package : packages) {
        for (const std::string& alias : package.aliases) {
            by_alias.emplace(alias, &package);
        }
    }
    for (Package& package : packages) {
        for (const std::string& need : package.needs) {
            if (const auto found = by_alias.find(need); found != by_alias.end() && found->second != &package) {
                package.component.references.push_back(found->second->component.key());
            }
        }
        sort_unique(package.component.references);
    }
}

bool only_looks_like_a_manifest(const std::string& path) {
    const std::string rooted = "/" + path;
    return is_vendored_package(parent_of(path)) || contains(rooted, "{{") || contains(rooted, "/src/main/resources/") ||
           contains(rooted, "/src/it/");
}

}  // namespace

Package package_at(BuildSystem system, const std::string& manifest, std::string_view folder, std::string name) {
    if (name.empty()) {
        name = folder.empty() ? "root" : file_name(folder);
    }
    return {.component = {.name = std::move(name),
                          .manifest = manifest,
                          .system = system,
                          .reason = "nothing marks it as a test, sample or tool"},
            .folder = std::string(folder)};
}

void add_packages(const Tree& tree, std::vector<Package> packages, Discovery& discovery) {
    assign_package_roles(tree, packages);
    std::erase_if(packages, [](const Package& package) {
        return package.component.sources.empty() && package.component.unshipped.empty();
    });
    resolve_needs(packages);
    for (Package& package : packages) {
        discovery.components.push_back(std::move(package.component));
    }
}

void for_each_package_manifest(const Tree& tree, Discovery& discovery,
                               const std::function<bool(std::string_view name)>& is_manifest,
                               const std::function<void(const std::string& path, const std::string& text)>& read) {
    for_each_manifest(tree, discovery, is_manifest, [&](const std::string& path) {
        if (!only_looks_like_a_manifest(path)) {
            read(path, tree.read(path).value_or(""));
        }
    });
}

}  // namespace covscope::manifests
