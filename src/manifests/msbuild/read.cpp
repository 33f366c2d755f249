#include <unordered_map>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "manifests/msbuild/project.hpp"
#include "manifests/msbuild/solutions.hpp"
#include "manifests/readers.hpp"
#include "model/by_file.hpp"

namespace covscope::manifests {
namespace {

using msbuild::Project;

/// The extension of the projects that compile such a file, or nothing.
std::string_view project_extension_for(std::string_view source) {
    const std::string extension = extension_of(source);
    if (one_of(extension, {".c", ".cc", ".cpp", ".cxx"})) {
        return ".vcxproj";
    }
    return extension == ".cs" ? ".csproj" : extension == ".vb" ? ".vbproj" : extension == ".fs" ? ".fsproj" : "";
}

using ProjectsByFolder = std::unordered_multimap<std::string_view, Project*>;

/// The project of the file's language in the nearest folder that has one.
Project* nearest_project(const ProjectsByFolder& by_folder, std::string_view source) {
    const std::string_view extension = project_extension_for(source);
    for (std::string_view folder = source; !extension.empty() && !folder.empty();) {
        folder = parent_of(folder);
        for (auto [entry, last] = by_folder.equal_range(folder); entry != last; ++entry) {
            if (extension_of(entry->second->component.manifest) == extension) {
                return entry->second;
            }
        }
    }
    return nullptr;
}

/// A file that lies in a project's folder, and that no project compiles, was left out on purpose.
void note_left_out(const Tree& tree, std::vector<Project>& projects) {
    ByFile<const Project*> compiled_by(tree);
    ProjectsByFolder by_folder;
    for (Project& project : projects) {
        for (const std::string& source : project.component.sources) {
            *compiled_by.find(source) = &project;
        }
        if (!project.component.facts.has_unknown_sources && !project.component.sources.empty()) {
            by_folder.emplace(parent_of(project.component.manifest), &project);
        }
    }
    for (const std::string& path : tree.files()) {
        Project* project = compiled_by[path] != nullptr ? nullptr : nearest_project(by_folder, path);
        if (project == nullptr) {
            continue;
        }
        Component& component = project->component;
        const auto dropped = project->dropped.find(path);
        component.left_out[path] = dropped != project->dropped.end()
                                       ? fmt::format("left out of {} by {}", component.name, dropped->second.text())
                                       : "not among the files that " + component.manifest + " compiles";
    }
}

void resolve_references(std::vector<Project>& projects) {
    std::unordered_map<std::string_view, std::string> keys;
    for (const Project& project : projects) {
        keys.emplace(project.component.manifest, project.component.key());
    }
    for (Project& project : projects) {
        std::erase_if(project.component.facts.uses, [&](const Dependency& use) { return !keys.contains(use.name); });
        for (Dependency& use : project.component.facts.uses) {
            use.name = keys.at(use.name);
        }
    }
}

/// Where templates hold all the code, the repository is itself the template, and is built and tested as it stands.
void note_templates(const msbuild::Files& files, std::vector<Project>& projects) {
    std::vector<Component*> contents;
    bool has_other_code = false;
    for (Project& project : projects) {
        if (files.folder_above_with(msbuild::full_path(project.component.facts.folder),
                                    ".template.config/template.json")) {
            contents.push_back(&project.component);
        } else {
            has_other_code =
                has_other_code || (!project.component.sources.empty() && project.component.facts.claims.empty());
        }
    }
    for (Component* component : has_other_code ? contents : std::vector<Component*>{}) {
        component->facts.claims.push_back({Role::sample, Basis::manifest, "is the content of a `dotnet new` template"});
    }
}

}  // namespace

void read_msbuild(const Checkout& checkout, Discovery& discovery) {
    msbuild::Files files(checkout.tree);
    const msbuild::Solutions solutions(files, discovery);
    std::vector<Project> projects;
    const auto is_project = [](std::string_view name) {
        return one_of(extension_of(name), {".csproj", ".fsproj", ".vbproj", ".vcxproj"});
    };
    for_each_manifest(checkout.tree, discovery, is_project, [&](const std::string& path) {
        if (io::name_of(files.document(path).root()) != "VisualStudioProject") {
            projects.push_back(msbuild::read_project(files, path, solutions.holding(path)));
        } else {
            discovery.gaps.push_back({{path},
                                      {"it has the format of Visual Studio 2003, which MSBuild cannot build",
                                       "convert it, or declare it as a [[component]] in covscope.toml"}});
        }
    });
    if (projects.empty()) {
        return;
    }
    resolve_references(projects);
    note_templates(files, projects);
    note_left_out(checkout.tree, projects);
    for (Project& project : projects) {
        Component& component = project.component;
        component.facts.build_root = parent_of(solutions.holding(component.manifest));
        component.facts.remark = solutions.hint_for(component.manifest);
        for (auto& entry : component.settings) {
            entry.second.value = replace_all(entry.second.value, msbuild::virtual_root, checkout.root);
        }
        discovery.components.push_back(std::move(component));
    }
}

}  // namespace covscope::manifests
