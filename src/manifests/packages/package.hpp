#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/by_folder.hpp"
#include "manifests/discover.hpp"
#include "sources/language.hpp"

// What the readers of package manifests share.
namespace covscope::manifests {

/// With no name it is called after its folder, or `root`, which is the same in every checkout.
Component package_at(BuildSystem system, const std::string& manifest, std::string_view folder, std::string name);

/// `for_each_manifest`, less the copies of packages. A name that starts with `*` stands for its ending.
void for_each_package_path(const Checkout& checkout, Discovery& discovery, Words names,
                           const std::function<void(const std::string& path)>& read);
/// The same, with each manifest's text.
void for_each_package_manifest(const Checkout& checkout, Discovery& discovery, Words names,
                               const std::function<void(const std::string& path, const std::string& text)>& read);

/// Gives each source file to the `files` of the nearest project above it.
template <typename Project>
void hand_out_sources(const Tree& tree, sources::Family family, ByFolder<Project>& projects) {
    if (projects.empty()) {
        return;
    }
    for (const std::string& path : tree.files()) {
        const auto owner = sources::belongs_to(path, family) ? nearest_above(projects, path) : projects.end();
        if (owner != projects.end()) {
            owner->second.files.push_back(path);
        }
    }
}

/// What `Parse` makes of each manifest of that name, with the sources of the family handed out.
template <auto Parse>
auto read_projects(const Checkout& checkout, Discovery& discovery, std::string_view name, sources::Family family) {
    ByFolder<std::invoke_result_t<decltype(Parse), std::string, std::string>> projects;
    for_each_package_path(checkout, discovery, {name}, [&](const std::string& path) {
        projects.emplace(parent_of(path), checkout.tree.examined<Parse>(path));
    });
    hand_out_sources(checkout.tree, family, projects);
    return projects;
}

/// A package with the sources that lie in it, as `hand_out_sources` fills it.
struct PackageWithFiles : Component {
    Strings files;
};

/// Hands out the sources of the family, enters each as the candidate that `classify` makes of its path from its
/// package's folder, and appends the packages.
void add_packages_by_layout(const Tree& tree, sources::Family family, ByFolder<PackageWithFiles> packages,
                            const std::function<Candidate(const Component&, std::string_view file)>& classify,
                            Discovery& discovery);

/// Enters a file that the build compiles. A condition with no reason is none.
void add_source(Component& package, const std::string& path, const Condition& condition = {});
/// Enters a file that the manifest or the build tool gives a role. The reason reads on after "it is".
void add_claim(Component& package, const std::string& path, Role role, Basis basis, std::string reason);

}  // namespace covscope::manifests
