// Nx: a project.json makes its folder a project. The project has no package.json if the workspace keeps a single one at
// its root.
#include <algorithm>

#include "base/paths.hpp"
#include "io/json_input.hpp"
#include "manifests/packages/package.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

Component nx_project(const std::string& path, const Json::Value& json) {
    Component project = package_at(BuildSystem::nx, path, parent_of(path), io::string_member(json, "name"));
    project.facts.is_workspace_member = true;
    project.facts.shape = io::string_member(json, "projectType") == "application" ? Shape::program : Shape::library;
    return project;
}

/// Moves each file that lies in an Nx project from the enclosing npm package to that project.
void take_project_files(Component& package, ByFolder<Component>& projects) {
    std::erase_if(package.facts.candidates, [&](const Candidate& candidate) {
        const auto project = nearest_above(projects, candidate.path);
        if (project == projects.end() || !is_under(project->first, package.facts.folder)) {
            return false;
        }
        Facts& facts = project->second.facts;
        facts.candidates.push_back({.path = candidate.path, .import_maps = candidate.import_maps});
        facts.import_maps = package.facts.import_maps;
        return true;
    });
}

}  // namespace

std::optional<std::string> nx_settings_above(const Tree& tree, std::string_view path) {
    while (!path.empty()) {
        path = parent_of(path);
        if (std::string settings = join_path(path, "nx.json"); tree.has(settings)) {
            return settings;
        }
    }
    return std::nullopt;
}

void read_nx(const Checkout& checkout, Discovery& discovery) {
    ByFolder<Component> projects;
    const auto read = [&](const std::string& path, const std::string& text) {
        const std::string_view folder = parent_of(path);
        const auto is_there = [&](const Component& one) { return parent_of(one.manifest) == folder; };
        if (nx_settings_above(checkout.tree, path) && std::ranges::none_of(discovery.components, is_there)) {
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
        discovery.components.push_back(project);
    }
}

}  // namespace covscope::manifests
