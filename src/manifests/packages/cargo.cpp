#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/parallel.hpp"
#include "base/paths.hpp"
#include "manifests/packages/package.hpp"
#include "manifests/packages/rust_modules.hpp"
#include "manifests/packages/toml_values.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

struct CargoManifest {
    std::string path;
    /// Shared, so that copying a manifest out of the tree's cache is cheap.
    std::shared_ptr<const toml::table> document;
    const toml::table& table = *document;
    Strings files;
};

struct CargoTarget {
    std::string name;
    std::string root;
    RustUse use;
};

CargoManifest parse_cargo_manifest(const std::string& path, const std::string& text) {
    CargoManifest manifest{.path = path, .document = std::make_shared<toml::table>(io::parse_toml(path, text))};
    const TomlView package = manifest.table["package"];
    if (!package && !manifest.table.contains("workspace")) {
        throw Error({path, 1}, "this Cargo manifest has neither [package] nor [workspace]");
    }
    if (package && toml_text(package["name"]).empty()) {
        throw Error({path, io::line_of(*package.node())}, "[package] has no name");
    }
    return manifest;
}

/// The programs that Cargo finds by itself: `src/main.rs`, `src/bin/NAME.rs` and `src/bin/NAME/main.rs`.
std::vector<CargoTarget> found_programs(const Tree& tree, const Component& package) {
    std::vector<CargoTarget> programs;
    if (const std::string main = join_path(package.facts.folder, "src/main.rs"); tree.has(main)) {
        programs.push_back({package.name, main});
    }
    const std::string bin = join_path(package.facts.folder, "src/bin");
    for (const std::string& path : tree.under(bin)) {
        if (parent_of(path) == bin && path.ends_with(".rs")) {
            programs.push_back({std::string(stem_of(path)), path});
        } else if (parent_of(parent_of(path)) == bin && file_name(path) == "main.rs") {
            programs.push_back({std::string(file_name(parent_of(path))), path});
        }
    }
    return programs;
}

std::vector<CargoTarget> cargo_programs(const Tree& tree, const Component& package, const toml::table& table) {
    std::vector<CargoTarget> found = found_programs(tree, package);
    std::vector<CargoTarget> programs;
    for (const toml::node& node : toml_items(table["bin"])) {
        const TomlView bin(node);
        CargoTarget program{.name = toml_text(bin["name"])};
        const auto same = std::ranges::find(found, program.name, &CargoTarget::name);
        program.root = same != found.end() && !bin["path"]
                           ? same->root
                           : join_path(package.facts.folder, bin["path"].value_or("src/main.rs"));
        if (const Strings features = toml_texts(bin["required-features"]); !features.empty()) {
            program.use = {{"built only with the feature " + listed(features)}};
        }
        std::erase_if(found, [&](const CargoTarget& other) { return other.root == program.root; });
        programs.push_back(std::move(program));
    }
    return table["package"]["autobins"].value_or(true) ? followed_by(programs, found) : programs;
}

/// Returns the crate's library and programs, and adds their file names to `package.binaries`.
std::vector<CargoTarget> shipped_targets(const Tree& tree, Component& package, const toml::table& table) {
    Strings& binaries = package.binaries;
    binaries.push_back(package.name + ".crate");
    std::vector<CargoTarget> targets = cargo_programs(tree, package, table);
    package.facts.shape = targets.empty() ? Shape::library : Shape::program;
    append(binaries, mapped(targets, &CargoTarget::name));
    if (const std::string root = join_path(package.facts.folder, table["lib"]["path"].value_or("src/lib.rs"));
        tree.has(root)) {
        const std::string name = table["lib"]["name"].value_or(replace_all(package.name, "-", "_"));
        binaries.insert(binaries.end(), {"lib" + name + ".rlib", "lib" + name + ".so"});
        targets.push_back({name, root});
    }
    return targets;
}

/// Makes the candidate for a file that no `mod` declaration reaches. If the file is in or below the folder of a
/// target's root file, it is probably meant to be compiled, so a report is still expected to list it.
Candidate unreached_rust_file(const Component& package, const std::string& path, const ByFolder<bool>& source_folders,
                              const RustModules& modules) {
    if (nearest_above(source_folders, path) == source_folders.end()) {
        return {path, Listing::omitted, {"part of no target of " + package.manifest}};
    }
    // Assume that a file in `src` ships even though we found no `mod` for it. That folder holds only modules, and a
    // macro from another crate may declare this module.
    const bool is_module = is_under(path, join_path(package.facts.folder, "src"));
    return {path,
            is_module ? Listing::packed : Listing::expected,
            {modules.has_hidden_modules ? "compiled only if a macro declares it" : ""}};
}

void enter_rust_files(const Tree& tree, Component& package, const CargoManifest& manifest) {
    RustModules modules;
    ByFolder<bool> source_folders{{join_path(package.facts.folder, "src"), true}};
    for (const CargoTarget& target : shipped_targets(tree, package, manifest.table)) {
        follow_rust_modules(tree, target.root, target.use, modules);
        source_folders.emplace(parent_of(target.root), true);
    }
    follow_rust_modules(tree, join_path(package.facts.folder, manifest.table["package"]["build"].value_or("build.rs")),
                        {{"part of the build script"}, Role::tool}, modules);
    for (const auto& [kind, role] :
         {std::pair{"test", Role::test}, {"bench", Role::benchmark}, {"example", Role::sample}}) {
        for (const toml::node& node : toml_items(manifest.table[kind])) {
            follow_rust_modules(tree, join_path(package.facts.folder, toml_text(TomlView(node)["path"])),
                                {{fmt::format("part of a [[{}]] target", kind)}, role}, modules);
        }
    }
    for (const auto& [path, use] : modules.files) {
        if (use.only_as) {
            add_claim(package, path, *use.only_as, Basis::manifest, use.condition.reason);
        } else {
            add_source(package, path, use.condition);
        }
    }
    for (const std::string& path : manifest.files) {
        if (!modules.files.contains(path)) {
            package.facts.candidates.push_back(unreached_rust_file(package, path, source_folders, modules));
        }
    }
    package.facts.has_tests =
        !tree.under(join_path(package.facts.folder, "tests")).empty() || has_rust_tests(tree, modules);
    package.runs_tests = package.facts.has_tests;
}

/// Returns the root manifest of the package's workspace, which supplies the inherited settings. For a package outside
/// any workspace, returns its own manifest.
const CargoManifest& workspace_of(const ByFolder<CargoManifest>& manifests, const CargoManifest& member) {
    const TomlView named = member.table["package"]["workspace"];
    auto found = manifests.find(join_path(parent_of(member.path), toml_text(named)));
    while (found != manifests.end() && !found->second.table.contains("workspace")) {
        found = nearest_above(manifests, found->first);
    }
    return found != manifests.end() ? found->second : member;
}

/// Adds the folder of each path dependency in one `[dependencies]` table to the package's `uses`.
void add_path_dependencies(Component& package, TomlView dependencies, Dependency::Kind kind,
                           const CargoManifest& workspace) {
    for (const auto& [name, node] : toml_entries(dependencies)) {
        const TomlView own(node);
        const bool inherited = own["workspace"].value_or(false);
        const TomlView path = (inherited ? workspace.table["workspace"]["dependencies"][name.str()] : own)["path"];
        if (path) {
            package.facts.uses.push_back(
                {join_path(inherited ? parent_of(workspace.path) : package.facts.folder, toml_text(path)), kind});
        } else if (const TomlView patch = workspace.table["patch"]["crates-io"][name.str()]["path"]) {
            package.facts.uses.push_back({join_path(parent_of(workspace.path), toml_text(patch)), kind});
        }
    }
}

/// Decides whether the crate is published. Unless `publish = false`, a crate with a description counts as published,
/// since crates.io requires a description.
Publishing crate_publishing(TomlView package, const CargoManifest& workspace) {
    const TomlView publish =
        package["publish"]["workspace"] ? workspace.table["workspace"]["package"]["publish"] : package["publish"];
    if (!publish.value_or(true)) {
        return Publishing::withheld;
    }
    return package["description"] ? Publishing::published : Publishing::unknown;
}

Component cargo_package(const Tree& tree, const CargoManifest& manifest, const CargoManifest& workspace) {
    const TomlView section = manifest.table["package"];
    Component package =
        package_at(BuildSystem::cargo, manifest.path, parent_of(manifest.path), toml_text(section["name"]));
    package.facts.aliases = {package.facts.folder};
    package.facts.publishing = crate_publishing(section, workspace);
    for (const auto& [key, kind] : {std::pair{"dependencies", Dependency::Kind::run_time},
                                    {"dev-dependencies", Dependency::Kind::development},
                                    {"build-dependencies", Dependency::Kind::build}}) {
        add_path_dependencies(package, manifest.table[key], kind, workspace);
        for (const auto& [platform, node] : toml_entries(manifest.table["target"])) {
            add_path_dependencies(package, TomlView(node)[key], kind, workspace);
        }
    }
    enter_rust_files(tree, package, manifest);
    if (section["metadata"]["cargo-fuzz"].value_or(false)) {
        package.facts.claims.push_back({Role::test, Basis::manifest, "sets cargo-fuzz"});
    }
    return package;
}

}  // namespace

void read_cargo(const Checkout& checkout, Discovery& discovery) {
    const auto manifests =
        read_projects<parse_cargo_manifest>(checkout, discovery, "Cargo.toml", sources::Family::rust);
    const auto entries =
        those_that(addresses_of(manifests), [](const auto* entry) { return entry->second.table.contains("package"); });
    constexpr std::size_t packages_per_thread = 4;
    Components packages(entries.size());
    const auto make_package = [&](std::size_t i) {
        const CargoManifest& manifest = entries[i]->second;
        packages[i] = cargo_package(checkout.tree, manifest, workspace_of(manifests, manifest));
    };
    for_each_in_parallel(entries.size(), make_package, packages_per_thread);
    append(discovery.components, std::move(packages));
}

}  // namespace covscope::manifests
