// PHP: in composer.json, `autoload` lists the code that ships, and `autoload-dev` lists the code that is only for
// development.
#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "io/json_input.hpp"
#include "manifests/packages/package.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

/// For each autoloaded file or folder, whether it is loaded only for development.
using AutoloadPaths = ByFolder<bool>;

/// Adds one autoload path to `paths`. If it has a `*` wildcard, as `classmap` allows, adds the matching files instead.
void add_autoload_path(const Tree& tree, std::string_view folder, const std::string& written, bool is_for_development,
                       AutoloadPaths& paths) {
    if (!contains(written, "*")) {
        paths.emplace(normal_path(written), is_for_development);
        return;
    }
    const Glob glob(normal_path(written) + "/**", {.sets = false});
    for (const std::string& path : tree.under(join_path(folder, glob.fixed_folder()))) {
        if (glob.matches(below(path, folder))) {
            paths.emplace(below(path, folder), is_for_development);
        }
    }
}

Component composer_package(const Tree& tree, const std::string& path, const Json::Value& json, AutoloadPaths& paths) {
    Component package = package_at(BuildSystem::composer, path, parent_of(path), io::string_member(json, "name"));
    package.facts.aliases = {package.name};
    for (const bool is_for_development : {false, true}) {
        for (const char* kind : {"psr-4", "psr-0", "classmap", "files"}) {
            const Json::Value& section = io::member(json, is_for_development ? "autoload-dev" : "autoload");
            for (const std::string& loaded : io::strings_within(io::member(section, kind))) {
                add_autoload_path(tree, parent_of(path), loaded, is_for_development, paths);
            }
        }
        const Json::Value& required = io::member(json, is_for_development ? "require-dev" : "require");
        for (const std::string& name : required.isObject() ? required.getMemberNames() : Strings{}) {
            package.facts.uses.push_back(
                {name, is_for_development ? Dependency::Kind::development : Dependency::Kind::namesake});
        }
    }
    return package;
}

Candidate php_candidate(const Component& package, std::string_view file, const AutoloadPaths& paths) {
    // Treat Laravel's `database` folder as tooling. Laravel's project template autoloads the factories and seeders
    // there, but measures coverage only in `app`.
    if (top_folder_of(file) == "database" && has(package.facts.uses, "laravel/framework", &Dependency::name)) {
        return {.claim = Claim{Role::tool,
                               Basis::convention,
                               "a migration, seeder or factory, by Laravel's layout",
                               {package.manifest}}};
    }
    const auto loaded = at_or_above(paths, file);
    if (loaded == paths.end()) {
        return {.listing = Listing::possible,
                .condition = {paths.empty() ? "" : "outside the autoload paths of " + package.manifest}};
    }
    return loaded->second ? Candidate{.claim = Claim{Role::test,
                                                     Basis::manifest,
                                                     "in autoload-dev of " + package.manifest,
                                                     {package.manifest}}}
                          : Candidate{};
}

}  // namespace

void read_composer(const Checkout& checkout, Discovery& discovery) {
    ByFolder<PackageWithFiles> packages;
    ByFolder<AutoloadPaths> autoload;
    for_each_package_manifest(
        checkout, discovery, {"composer.json"}, [&](const std::string& path, const std::string& text) {
            const std::string folder(parent_of(path));
            packages[folder] = {composer_package(checkout.tree, path, io::parse_json(path, text), autoload[folder])};
        });
    const auto classify = [&](const Component& package, std::string_view file) {
        return php_candidate(package, file, autoload.at(package.facts.folder));
    };
    add_packages_by_layout(checkout.tree, sources::Family::php, std::move(packages), classify, discovery);
}

}  // namespace covscope::manifests
