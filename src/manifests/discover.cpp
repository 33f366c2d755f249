#include "manifests/discover.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/readers.hpp"
#include "sources/language.hpp"

namespace covscope::manifests {
namespace {

constexpr std::array manifest_readers{read_msbuild, read_cmake,       read_cargo,     read_npm,
                                      read_maven,   read_gradle,      read_go,        read_python,
                                      read_bundler, read_composer,    read_pub,       read_swiftpm,
                                      read_nx,      read_meson,       read_bazel,     read_compilation_databases,
                                      read_routes,  read_dockerfiles, read_goreleaser};

/// Whether the component's build system may be an alternative to CMake in this repository. Projects often offer Meson,
/// SwiftPM or Bazel beside CMake, to build the same native code.
bool rivals_cmake(const Component& component) {
    const auto is_native = [](const Candidate& file) { return sources::belongs_to(file.path, sources::Family::c); };
    return component.system == BuildSystem::meson ||
           (component.system == BuildSystem::swiftpm && component.manifest == "Package.swift") ||
           (component.system == BuildSystem::bazel && std::ranges::any_of(component.facts.candidates, is_native));
}

}  // namespace

void read_manifest(const Tree& tree, Discovery& discovery, const std::string& path,
                   const std::function<void(const std::string& path)>& read) {
    try {
        if (tree.is_tracked(path)) {
            read(path);
        }
    } catch (const Error& error) {
        if (error.kind == Error::Kind::base) {
            throw;
        }
        discovery.broken.emplace(path, error);
    }
}

void for_each_manifest(const Tree& tree, Discovery& discovery,
                       const std::function<bool(std::string_view name)>& is_manifest,
                       const std::function<void(const std::string& path)>& read) {
    for (const std::string& path : tree.files()) {
        if (is_manifest(file_name(path))) {
            read_manifest(tree, discovery, path, read);
        }
    }
}

void for_each_build_folder(const Checkout& checkout, const std::function<void(const std::string& folder)>& read) {
    for (const std::string& folder : checkout.build_folders) {
        try {
            read(folder);
        } catch (Error& error) {
            error.where.path = std::string(below(error.where.path, checkout.root));
            checkout.on_error(error);
        }
    }
}

std::set<std::string, std::less<>> files_taken(const Discovery& discovery) {
    std::set<std::string, std::less<>> files;
    for (const Component& component : discovery.components) {
        files.insert(component.sources.begin(), component.sources.end());
        for (const Candidate& candidate : component.facts.candidates) {
            if (candidate.listing != Listing::omitted) {
                files.insert(candidate.path);
            }
        }
    }
    return files;
}

void resolve_uses(Components& components) {
    std::map<BuildSystem, std::unordered_map<std::string, std::string>> keys;
    for (const Component& component : components) {
        for (const std::string& alias : component.facts.aliases) {
            keys[component.system].emplace(alias, component.key());
        }
    }
    for (Component& user : components) {
        for (Dependency& use : user.facts.uses) {
            use.name = value_at(keys[user.system], use.name);
        }
        std::erase_if(user.facts.uses, [key = user.key()](const Dependency& use) {
            return one_of(use.name, {"", key});
        });
    }
}

Discovery discover(const Checkout& checkout) {
    Discovery discovery;
    for (const auto read : manifest_readers) {
        try {
            read(checkout, discovery);
        } catch (const Error& error) {
            checkout.on_error(error);
        }
    }
    resolve_uses(discovery.components);
    link_nx_projects(checkout, discovery);
    // Some repositories support both CMake and another build system. If the other one supplied the components, do not
    // complain that the root CMake project has no build folder.
    if (std::ranges::any_of(discovery.components, rivals_cmake)) {
        std::erase_if(discovery.gaps, [](const Gap& gap) { return gap.where.path == "CMakeLists.txt"; });
    }
    for (Component& component : discovery.components) {
        sort_unique(component.sources);
        sort_unique(component.assets);
    }
    return discovery;
}

}  // namespace covscope::manifests
