#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/by_folder.hpp"
#include "base/lists.hpp"
#include "manifests/discover.hpp"
#include "manifests/readers.hpp"
#include "sources/language.hpp"

// What the readers of package manifests share.
namespace covscope::manifests {

/// Makes a package's component. If `name` is empty, the folder's name is used. At the repository's root the name is
/// `root`, since that folder's name differs between checkouts.
Component package_at(BuildSystem system, const std::string& manifest, std::string_view folder, std::string name);

/// Calls `read` on each tracked manifest that has one of these names, except in copies of packages, such as vendored
/// ones. A name such as `*.gemspec` matches by its ending.
void for_each_package_path(const Checkout& checkout, Discovery& discovery, Words names,
                           const std::function<void(const std::string& path)>& read);
/// Like `for_each_package_path`, but also passes each manifest's text.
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

/// Parses each manifest called `name` with `Parse`, and returns the resulting projects. Each project's `files` lists
/// its source files in the language family `family`.
template <auto Parse>
auto read_projects(const Checkout& checkout, Discovery& discovery, std::string_view name, sources::Family family) {
    ByFolder<std::invoke_result_t<decltype(Parse), std::string, std::string>> projects;
    Strings paths;
    for_each_package_path(checkout, discovery, {name}, [&](const std::string& path) { paths.push_back(path); });
    checkout.tree.examine_ahead<Parse>(addresses_of(paths));
    for (const std::string& manifest : paths) {
        read_manifest(checkout.tree, discovery, manifest, [&](const std::string& path) {
            projects.emplace(parent_of(path), checkout.tree.examined<Parse>(path));
        });
    }
    hand_out_sources(checkout.tree, family, projects);
    return projects;
}

/// A package and the source files in its folder. `hand_out_sources` fills in `files`.
struct PackageWithFiles : Component {
    Strings files;
};

/// Assigns each source file in the language family `family` to its package, and appends the packages to `discovery`.
/// `classify` turns each file into a `Candidate`. It receives the file's path relative to the package's folder.
void add_packages_by_layout(const Tree& tree, sources::Family family, ByFolder<PackageWithFiles> packages,
                            const std::function<Candidate(const Component&, std::string_view file)>& classify,
                            Discovery& discovery);

/// Adds a file that the build compiles. A condition with no reason means that it is always compiled.
void add_source(Component& package, const std::string& path, const Condition& condition = {});
/// Adds a file with the role that the manifest or the build tool gives it. `reason` must complete the sentence "it is
/// ...".
void add_claim(Component& package, const std::string& path, Role role, Basis basis, std::string reason);

}  // namespace covscope::manifests
