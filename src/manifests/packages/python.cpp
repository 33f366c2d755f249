#include <string>
#include <utility>
#include <vector>

#include "base/paths.hpp"
#include "manifests/packages/python_sources.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

bool is_python_manifest(std::string_view name) {
    return one_of(name, {"pyproject.toml", "setup.cfg", "setup.py", "requirements.txt", "Pipfile"});
}

void read_python_manifest(const std::string& path, const std::string& text, ByFolder<PythonProject>& projects) {
    const std::string_view name = file_name(path);
    // Many programs have a module of this name that has nothing to do with packaging.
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

/// A requirement is a project of this repository unless that lies among tests or samples and in no workspace.
bool can_be_required(const ByFolder<PythonProject>& projects, std::string_view folder) {
    const auto root = nearest_above(projects, folder);
    return !is_beside_product(folder) ||
           (root != projects.end() && root->second.members.matches(below(folder, root->first)));
}

Package python_package(const Tree& tree, std::string_view folder, const PythonProject& project) {
    Package package = package_at(BuildSystem::python, project.manifest, folder, project.name);
    package.component.incomplete = project.incomplete;
    if (project.is_built || !project.name.empty()) {
        package.component.binaries = {python_import_name(package.component.name) + ".whl"};
    } else {
        package.publishing = Publishing::withheld;
    }
    for (const std::string& requirement : project.requirements) {
        package.needs.push_back(python_import_name(requirement));
    }
    enter_python_files(tree, project, package);
    return package;
}

/// A requirements file in an import package, or in a project's `docs`, starts no project of its own.
void drop_inner_projects(const Tree& tree, ByFolder<PythonProject>& projects) {
    std::erase_if(projects, [&](const auto& entry) {
        const auto outer = nearest_above(projects, entry.first);
        return entry.second.name.empty() && outer != projects.end() &&
               (is_import_package(tree, entry.first) || is_import_package(tree, parent_of(entry.first)) ||
                (!entry.second.is_built && (file_name(entry.first) == "src" ||
                                            sources::place_of_file(below(entry.second.manifest, outer->first)))));
    });
}

}  // namespace

void read_python(const Checkout& checkout, Discovery& discovery) {
    ByFolder<PythonProject> projects;
    for_each_package_manifest(checkout.tree, discovery, is_python_manifest,
                              [&](const auto& path, const auto& text) { read_python_manifest(path, text, projects); });
    drop_inner_projects(checkout.tree, projects);
    hand_out_sources(checkout.tree, "Python", projects);
    std::vector<Package> packages;
    for (const auto& [folder, project] : projects) {
        Package& package = packages.emplace_back(python_package(checkout.tree, folder, project));
        if (!project.name.empty() && can_be_required(projects, folder)) {
            package.aliases = {python_import_name(project.name)};
        }
        if (!project.incomplete.empty() && package.component.sources.empty() && !is_beside_product(folder)) {
            discovery.gaps.push_back({{project.manifest, 0},
                                      {project.incomplete + ", and its folder shows none",
                                       "list them as literals, or declare a [[component]] in covscope.toml"}});
        }
    }
    add_packages(checkout.tree, std::move(packages), discovery);
}

}  // namespace covscope::manifests
