#include <memory>
#include <unordered_map>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "base/regex.hpp"
#include "manifests/msbuild/known_projects.hpp"
#include "manifests/msbuild/packing.hpp"
#include "manifests/msbuild/solutions.hpp"
#include "manifests/readers.hpp"
#include "model/by_file.hpp"

namespace covscope::manifests {
namespace {

/// Maps a source file to the extension of its kind of project: a `.cs` file gives `.csproj`. Returns "" for an unknown
/// language.
std::string_view project_extension_for(std::string_view source) {
    const std::string extension = extension_of(source);
    if (one_of(extension, {".c", ".cc", ".cpp", ".cxx"})) {
        return ".vcxproj";
    }
    return extension == ".cs" ? ".csproj" : extension == ".vb" ? ".vbproj" : extension == ".fs" ? ".fsproj" : "";
}

using ProjectsByFolder = std::unordered_multimap<std::string_view, Component*>;

/// Searches upwards from the source file for the nearest project in the same language.
Component* nearest_project(const ProjectsByFolder& by_folder, std::string_view source) {
    const std::string_view extension = project_extension_for(source);
    for (std::string_view folder = source; !extension.empty() && !folder.empty();) {
        folder = parent_of(folder);
        for (auto [entry, last] = by_folder.equal_range(folder); entry != last; ++entry) {
            if (extension_of(entry->second->manifest) == extension) {
                return entry->second;
            }
        }
    }
    return nullptr;
}

/// If no project compiles a source, adds that source to the `left_out` of the nearest project above it. We assume that
/// the project omits the file on purpose.
void note_left_out(const Tree& tree, Components& projects) {
    ByFile<const Component*> compiled_by(tree);
    ProjectsByFolder by_folder;
    for (Component& project : projects) {
        for (const std::string& source : project.sources) {
            *compiled_by.find(source) = &project;
        }
        if (!project.facts.has_unknown_sources && !project.sources.empty()) {
            by_folder.emplace(project.facts.folder, &project);
        }
    }
    const auto holder_of = [&](const std::string& path) {
        return compiled_by[path] != nullptr || !tree.has(path) ? nullptr : nearest_project(by_folder, path);
    };
    for (Component& project : projects) {
        std::erase_if(project.left_out, [&](const auto& entry) { return holder_of(entry.first) != &project; });
        std::erase_if(project.facts.candidates, [&](const Candidate& one) { return holder_of(one.path) != &project; });
    }
    for (const std::string& path : tree.files()) {
        if (Component* project = holder_of(path)) {
            project->left_out.emplace(path, "not among the files that " + project->manifest + " compiles");
        }
    }
}

/// Marks the projects inside a `dotnet new` template as samples. The exception is a repository with no other code:
/// there the template is the product, and is built and tested directly.
void note_templates(const msbuild::Files& files, Components& projects) {
    const auto is_content = [&](const Component& project) {
        return files.folder_above_with(msbuild::full_path(project.facts.folder), ".template.config/template.json")
            .has_value();
    };
    const bool has_other_code = std::ranges::any_of(projects, [&](const Component& project) {
        return !project.sources.empty() && project.facts.claims.empty() && !is_content(project);
    });
    for (Component& project : projects) {
        if (has_other_code && is_content(project)) {
            project.facts.claims.push_back(
                {Role::sample, Basis::manifest, "is the content of a `dotnet new` template"});
        }
    }
}

/// If a library's build starts a project with `dotnet run`, marks that project as a tool, since it is likely a code
/// generator. The builds of programs and tests are ignored: they use `dotnet run` to start the product itself.
void note_generators(msbuild::Files& files, Components& projects) {
    static const Regex run(R"(\bdotnet\s+run\b[^&|;]*?--project[\s="']+(?:[^\s"']*[/\\)])?([\w.-]+proj)\b)");
    for (const Component& user : projects) {
        if (user.facts.shape != Shape::library || !user.facts.claims.empty() || user.sources.empty()) {
            continue;
        }
        for (const io::XmlElement* target : io::children(files.document(user.manifest).root(), "Target")) {
            for (const io::XmlElement* task : io::children(*target, "Exec")) {
                const auto match = run.groups(io::attribute(*task, "Command"));
                const auto is_meant = [&](const Component& one) {
                    return iequals(file_name(one.manifest), match->back());
                };
                if (match && std::ranges::count_if(projects, is_meant) == 1) {
                    const Location where{user.manifest, task->GetLineNum()};
                    first_that(projects, is_meant)
                        ->facts.claims.push_back(
                            {Role::tool, Basis::guess, "is run by the build, at " + where.text(), where});
                }
            }
        }
    }
}

}  // namespace

std::shared_ptr<msbuild::KnownProjects> no_known_projects() {
    return std::make_shared<msbuild::KnownProjects>();
}

void read_msbuild(const Checkout& checkout, Discovery& discovery) {
    msbuild::Files files(checkout.tree);
    const msbuild::Solutions solutions(checkout.tree, files, discovery);
    msbuild::ProjectReader reader(checkout.tree, files, *checkout.known_projects);
    Components projects;
    const auto is_project = [](std::string_view name) {
        return one_of(extension_of(name), {".csproj", ".fsproj", ".vbproj", ".vcxproj"});
    };
    for_each_manifest(checkout.tree, discovery, is_project, [&](const std::string& path) {
        if (io::name_of(files.document(path).root()) != "VisualStudioProject") {
            projects.push_back(reader.read(path, solutions.holding(path)));
        } else {
            discovery.gaps.push_back({{path},
                                      {"it has the format of Visual Studio 2003, which MSBuild cannot build",
                                       "convert it, or declare it as a [[component]] in covscope.toml"}});
        }
    });
    if (projects.empty()) {
        return;
    }
    note_templates(files, projects);
    note_generators(files, projects);
    msbuild::note_packed_projects(checkout.tree, projects);
    note_left_out(checkout.tree, projects);
    for (Component& component : projects) {
        component.facts.remark = solutions.hint_for(component.manifest);
        for (auto& entry : component.settings) {
            entry.second.value = replace_all(entry.second.value, msbuild::virtual_root, checkout.root);
        }
        discovery.components.push_back(std::move(component));
    }
}

}  // namespace covscope::manifests
