#include "manifests/packages/package.hpp"

#include <unordered_map>
#include <utility>

#include "base/paths.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {

Package package_at(BuildSystem system, const std::string& manifest, std::string_view folder, std::string name) {
    if (name.empty()) {
        name = folder.empty() ? "root" : file_name(folder);
    }
    return {
        {.name = std::move(name), .manifest = manifest, .system = system, .facts = {.folder = std::string(folder)}}};
}

void add_packages(std::vector<Package> packages, Discovery& discovery) {
    std::unordered_map<std::string, std::string> keys;
    for (const Package& package : packages) {
        for (const std::string& alias : package.aliases) {
            keys.emplace(alias, package.key());
        }
    }
    for (Component& package : packages) {
        std::erase_if(package.facts.uses, [&](const Dependency& use) {
            return !keys.contains(use.name) || keys.at(use.name) == package.key();
        });
        for (Dependency& use : package.facts.uses) {
            use.name = keys.at(use.name);
        }
        discovery.components.push_back(std::move(package));
    }
}

void for_each_package_manifest(const Checkout& checkout, Discovery& discovery,
                               const std::function<bool(std::string_view name)>& is_manifest,
                               const std::function<void(const std::string& path, const std::string& text)>& read) {
    for_each_manifest(checkout.tree, discovery, is_manifest, [&](const std::string& path) {
        if (!checkout.is_copy(path)) {
            read(path, checkout.tree.read(path).value_or(""));
        }
    });
}

void add_packages_by_layout(const Tree& tree, std::string_view family, ByFolder<PackageWithFiles> packages,
                            const std::function<Candidate(const Package&, std::string_view file)>& classify,
                            Discovery& discovery) {
    hand_out_sources(tree, family, packages);
    std::vector<Package> all;
    for (auto& [folder, package] : packages) {
        for (const std::string& path : package.files) {
            package.facts.candidates.emplace_back(classify(package, below(path, folder))).path = path;
        }
        all.push_back(std::move(package));
    }
    add_packages(std::move(all), discovery);
}

void add_source(Package& package, const std::string& path, const Condition& condition) {
    package.sources.push_back(path);
    if (!condition.reason.empty()) {
        package.conditional.emplace(path, condition);
    }
}

void add_claim(Package& package, const std::string& path, Role role, Basis basis, std::string reason) {
    package.facts.candidates.push_back(
        {.path = path, .claim = Claim{role, basis, std::move(reason), {package.manifest}}});
}

}  // namespace covscope::manifests
