#include "manifests/packages/package.hpp"

#include <algorithm>
#include <utility>

#include "base/paths.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {

Component package_at(BuildSystem system, const std::string& manifest, std::string_view folder, std::string name) {
    if (name.empty()) {
        name = folder.empty() ? "root" : file_name(folder);
    }
    return {.name = std::move(name), .manifest = manifest, .system = system, .facts = {.folder = std::string(folder)}};
}

void for_each_package_path(const Checkout& checkout, Discovery& discovery, Words names,
                           const std::function<void(const std::string& path)>& read) {
    const auto read_original = [&](const std::string& path) {
        if (!checkout.is_copy(path)) {
            read(path);
        }
    };
    for (const std::string& path : checkout.tree.files()) {
        // Compare the last character first, for speed. This test runs on every file for every build system, and the
        // last character rules out nearly all files.
        const auto is_its_name = [&](std::string_view name) {
            return path.ends_with(name.back()) &&
                   (name[0] == '*' ? path.ends_with(name.substr(1)) : path.ends_with(name) && file_name(path) == name);
        };
        if (std::ranges::any_of(names, is_its_name)) {
            read_manifest(checkout.tree, discovery, path, read_original);
        }
    }
}

void for_each_package_manifest(const Checkout& checkout, Discovery& discovery, Words names,
                               const std::function<void(const std::string& path, const std::string& text)>& read) {
    for_each_package_path(checkout, discovery, names,
                          [&](const std::string& path) { read(path, checkout.tree.read(path).value_or("")); });
}

void add_packages_by_layout(const Tree& tree, sources::Family family, ByFolder<PackageWithFiles> packages,
                            const std::function<Candidate(const Component&, std::string_view file)>& classify,
                            Discovery& discovery) {
    hand_out_sources(tree, family, packages);
    for (auto& [folder, package] : packages) {
        for (const std::string& path : package.files) {
            package.facts.candidates.emplace_back(classify(package, below(path, folder))).path = path;
        }
        discovery.components.push_back(std::move(package));
    }
}

void add_source(Component& package, const std::string& path, const Condition& condition) {
    package.sources.push_back(path);
    if (!condition.reason.empty()) {
        package.conditional.emplace(path, condition);
    }
}

void add_claim(Component& package, const std::string& path, Role role, Basis basis, std::string reason) {
    package.facts.candidates.push_back(
        {.path = path, .claim = Claim{role, basis, std::move(reason), {package.manifest}}});
}

}  // namespace covscope::manifests
