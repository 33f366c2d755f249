#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/lists.hpp"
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

Package python_package(const Tree& tree, std::string_view folder, const PythonProject& project) {
    Package package = package_at(BuildSystem::python, project.manifest, folder, project.name);
    package.incomplete = project.incomplete;
    package.facts.shape = project.is_built && !project.has_scripts ? Shape::library : Shape::program;
    for (const std::string& root : followed_by(project.roots, {"", "src"})) {
        package.facts.import_roots.push_back({"", join_path(folder, root)});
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

/// A requirements file in an import package or in `src` starts no project of its own.
void drop_inner_projects(const Tree& tree, ByFolder<PythonProject>& projects) {
    std::erase_if(projects, [&](const auto& entry) {
        return entry.second.name.empty() && nearest_above(projects, entry.first) != projects.end() &&
               (is_import_package(tree, entry.first) || is_import_package(tree, parent_of(entry.first)) ||
                (!entry.second.is_built && file_name(entry.first) == "src"));
    });
}

}  // namespace

void read_python(const Checkout& checkout, Discovery& discovery) {
    ByFolder<PythonProject> projects;
    for_each_package_manifest(checkout, discovery, is_python_manifest,
                              [&](const auto& path, const auto& text) { read_python_manifest(path, text, projects); });
    drop_inner_projects(checkout.tree, projects);
    hand_out_sources(checkout.tree, "Python", projects);
    std::vector<Package> packages;
    for (const auto& [folder, project] : projects) {
        Package& package = packages.emplace_back(python_package(checkout.tree, folder, project));
        const auto root = nearest_above(projects, folder);
        package.facts.is_workspace_member =
            root != projects.end() && root->second.members.matches(below(folder, root->first));
        if (!project.name.empty()) {
            package.aliases = {python_import_name(project.name)};
        }
        if (!project.incomplete.empty() &&
            std::ranges::all_of(project.files, [](const auto& path) { return file_name(path) == "setup.py"; })) {
            discovery.gaps.push_back({{project.manifest, 0},
                                      {project.incomplete + ", and its folder shows none",
                                       "list them as literals, or declare a [[component]] in covscope.toml"}});
        }
    }
    add_packages(std::move(packages), discovery);
}

}  // namespace covscope::manifests
