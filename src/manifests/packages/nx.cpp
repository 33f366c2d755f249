// Nx: a project.json makes its folder a project, which has no package.json where the workspace keeps only one.
#include <algorithm>

#include "base/paths.hpp"
#include "io/json_input.hpp"
#include "manifests/packages/package.hpp"
#include "manifests/readers.hpp"
#include "sources/imports.hpp"

namespace covscope::manifests {
namespace {

Component nx_project(const std::string& path, const Json::Value& json) {
    Component project = package_at(BuildSystem::nx, path, parent_of(path), io::string_member(json, "name"));
    project.facts.aliases = {project.name};
    project.facts.is_workspace_member = true;
    project.facts.shape = io::string_member(json, "projectType") == "application" ? Shape::program : Shape::library;
    for (const Json::Value& name : io::member(json, "implicitDependencies")) {
        project.facts.uses.push_back({io::scalar_text(name), Dependency::Kind::development});
    }
    return project;
}

/// Moves the files that lie in a project out of the workspace's own package, whose import aliases it shares.
void take_project_files(Component& package, ByFolder<Component>& projects) {
    std::erase_if(package.facts.candidates, [&](const Candidate& candidate) {
        const auto project = nearest_above(projects, candidate.path);
        if (project == projects.end() || !is_under(project->first, package.facts.folder)) {
            return false;
        }
        Facts& facts = project->second.facts;
        facts.candidates.push_back({candidate.path});
        if (facts.import_roots.empty()) {
            facts.import_roots = package.facts.import_roots;
        }
        return true;
    });
}

/// Nx takes its graph from imports. Whether one makes its target ship is the policy's to say.
void link_by_imports(Component& project, const ByFolder<Component>& projects, const Tree& tree) {
    std::set<std::string> names;
    for (const Candidate& file : project.facts.candidates) {
        for (const sources::Import& import : sources::possible_imports_in(tree, file.path)) {
            names.insert(import.name);
        }
    }
    for (const ImportRoot& root : project.facts.import_roots) {
        const auto name = names.lower_bound(root.prefix);
        const bool is_imported = name != names.end() && !root.prefix.empty() &&
                                 (is_word(root.prefix.back()) ? *name == root.prefix : name->starts_with(root.prefix));
        if (const auto used = at_or_above(projects, root.replacement); is_imported && used != projects.end()) {
            project.facts.uses.push_back({used->second.name, Dependency::Kind::development});
        }
    }
}

}  // namespace

void read_nx(const Checkout& checkout, Discovery& discovery) {
    ByFolder<Component> projects;
    const auto read = [&](const std::string& path, const std::string& text) {
        const std::string_view folder = parent_of(path);
        std::string_view root = folder;
        while (!root.empty() && !checkout.tree.has(join_path(root, "nx.json"))) {
            root = parent_of(root);
        }
        const auto is_there = [&](const Component& one) { return parent_of(one.manifest) == folder; };
        if (checkout.tree.has(join_path(root, "nx.json")) && std::ranges::none_of(discovery.components, is_there)) {
            projects.emplace(folder, nx_project(path, io::parse_json(path, text)));
        }
    };
    for_each_package_manifest(checkout, discovery, {"project.json"}, read);
    for (Component& package : discovery.components) {
        if (package.system == BuildSystem::npm && !projects.empty()) {
            take_project_files(package, projects);
        }
    }
    for (auto& [folder, project] : projects) {
        link_by_imports(project, projects, checkout.tree);
        discovery.components.push_back(project);
    }
}

}  // namespace covscope::manifests
