// Ruby: a gemspec or a Gemfile makes its folder a gem or an application. Both files are Ruby programs, so we rely on
// the folder layout instead: what ships is in `lib`, and for Rails in `app`.
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "manifests/packages/package.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

void read_gem_file(const std::string& path, const std::string& text, Component& package) {
    static const Regex name(R"re((?m)^\s*\w+\.name\s*=\s*["']([\w.-]+)["'])re");
    static const Regex dependency(
        R"re((?m)^\s*(?:gem|\w+\.add_(runtime_|development_)?dependency)[ (]+["']([\w.-]+)["'])re");
    if (path.ends_with(".gemspec")) {
        package.manifest = path;
        package.name = name.groups(text).value_or(Strings{std::string(stem_of(path))}).back();
        package.facts.aliases = {package.name};
        package.binaries = {package.name + ".gem"};
        package.facts.shape = Shape::library;
    }
    for (const Strings& match : dependency.all(text)) {
        // Only a gemspec's run-time dependencies count as needed by the product. Treat a Gemfile's gems as development
        // dependencies, for two reasons: we do not read the Gemfile's `group` blocks, and a gem there may be a
        // third-party one that shares its name with a gem of this repository.
        const bool is_needed = path.ends_with(".gemspec") && match[1] != "development_";
        package.facts.uses.push_back(
            {match[2], is_needed ? Dependency::Kind::namesake : Dependency::Kind::development});
    }
}

Candidate ruby_candidate(const Component& package, std::string_view file) {
    const std::string_view top = top_folder_of(file);
    if (one_of(top, {"lib", "app"})) {
        return {};
    }
    // Treat these folders as tooling: Rails runs them only at start-up or in migrations, and SimpleCov's Rails profile
    // excludes them from coverage.
    if (one_of(top, {"config", "db"})) {
        return {.claim =
                    Claim{Role::tool, Basis::convention, "settings or a migration, by its folder", {package.manifest}}};
    }
    return {.listing = Listing::possible, .condition = {"outside lib and app"}};
}

}  // namespace

void read_bundler(const Checkout& checkout, Discovery& discovery) {
    ByFolder<PackageWithFiles> packages;
    for_each_package_manifest(checkout, discovery, {"Gemfile", "*.gemspec"},
                              [&](const std::string& path, const std::string& text) {
                                  const std::string folder(parent_of(path));
                                  const PackageWithFiles first{package_at(BuildSystem::bundler, path, folder, "")};
                                  read_gem_file(path, text, packages.try_emplace(folder, first).first->second);
                              });
    add_packages_by_layout(checkout.tree, sources::Family::ruby, std::move(packages), ruby_candidate, discovery);
}

}  // namespace covscope::manifests
