#include <algorithm>
#include <string>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/packages/python_project.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

void read_python_manifest(const std::string& path, const std::string& text, ByFolder<PythonProject>& projects) {
    const std::string_view name = file_name(path);
    // Skip a setup.py that does not look like a packaging script: many programs have an ordinary module of that name.
    if (name == "setup.py" && !contains(text, "setuptools") && !contains(text, "distutils") &&
        !contains(text, "\nsetup(")) {
        return;
    }
    PythonProject& project = projects[std::string(parent_of(path))];
    if (project.manifest.empty()) {
        project.manifest = path;
    }
    if (name == "pyproject.toml") {
        read_pyproject(path, text, project);
    } else if (name == "setup.cfg") {
        read_setup_cfg(path, text, project);
    } else if (name == "setup.py") {
        read_setup_py(path, text, project);
    }
}

Component python_package(const Tree& tree, std::string_view folder, const PythonProject& project) {
    Component package = package_at(BuildSystem::python, project.manifest, folder, project.name);
    package.incomplete = project.incomplete;
    package.facts.aliases = project.name.empty() ? Strings{} : Strings{python_import_name(project.name)};
    package.facts.shape = project.is_built && !project.has_scripts ? Shape::library : Shape::program;
    for (const std::string& root : followed_by(project.roots, {"", "src"})) {
        package.facts.import_folders.push_back(join_path(folder, root));
    }
    if (project.is_built || !project.name.empty()) {
        package.binaries = {python_import_name(package.name) + ".whl"};
    } else {
        package.facts.publishing = Publishing::withheld;
    }
    for (const std::string& requirement : project.requirements) {
        package.facts.uses.push_back({python_import_name(requirement), Dependency::Kind::namesake});
    }
    enter_python_files(tree, project, package);
    return package;
}

}  // namespace

void read_python(const Checkout& checkout, Discovery& discovery) {
    ByFolder<PythonProject> projects;
    for_each_package_manifest(checkout, discovery,
                              {"pyproject.toml", "setup.cfg", "setup.py", "requirements.txt", "Pipfile"},
                              [&](const auto& path, const auto& text) { read_python_manifest(path, text, projects); });
    // Drop nested manifests that are not real projects, such as a lone requirements.txt, so that their files go to the
    // enclosing project. Such a manifest gives no name, and lies in an import package (a folder with `__init__.py`) or
    // in a folder called `src`.
    std::erase_if(projects, [&](const auto& entry) {
        return entry.second.name.empty() && nearest_above(projects, entry.first) != projects.end() &&
               (is_import_package(checkout.tree, entry.first) ||
                is_import_package(checkout.tree, parent_of(entry.first)) ||
                (!entry.second.is_built && file_name(entry.first) == "src"));
    });
    hand_out_sources(checkout.tree, sources::Family::python, projects);
    for (const auto& [folder, project] : projects) {
        Component& package = discovery.components.emplace_back(python_package(checkout.tree, folder, project));
        const auto root = nearest_above(projects, folder);
        package.facts.is_workspace_member =
            root != projects.end() && root->second.members.matches(below(folder, root->first));
        if (!project.incomplete.empty() &&
            std::ranges::all_of(project.files, [](const auto& path) { return file_name(path) == "setup.py"; })) {
            discovery.gaps.push_back(
                {{project.manifest, 0},
                 {project.incomplete + ", and its folder has no other Python file",
                  "write the name and the packages as literals, or declare a [[component]] in covscope.toml"}});
        }
    }
}

}  // namespace covscope::manifests
