#pragma once

#include <string>
#include <string_view>

#include "manifests/packages/package.hpp"
#include "manifests/packages/path_patterns.hpp"

namespace covscope::manifests {

/// What the manifests in one folder say of a Python project. Paths are relative to that folder.
struct PythonProject {
    /// The file that gives the project's name, or else the first file that was read.
    std::string manifest;
    std::string name;
    /// True if a build back end, such as setuptools, makes a distribution of the project. If false, the project is an
    /// application, or its manifest only configures tools.
    bool is_built = false;
    /// The project installs command-line scripts.
    bool has_scripts = false;
    /// The folders that hold its top-level packages and modules.
    Strings roots;
    /// The packages and modules to look for in `roots`, as patterns for dotted names such as `shop.*`.
    Strings modules;
    Strings excluded_modules;
    /// The project ships packages that its manifest does not list, because the build back end or a script discovers
    /// them.
    bool finds_packages = false;
    /// Files and folders that it ships, and that it leaves out.
    PathPatterns included;
    PathPatterns excluded;
    /// PEP 508 requirements, or bare names.
    Strings requirements;
    /// The folders of its uv workspace's members.
    PathPatterns members;
    /// What could not be evaluated, and where.
    std::string incomplete;
    /// The repository paths of the sources in the project.
    Strings files;

    /// Sets the name, and records `path` as the manifest, unless an earlier file already gave a name.
    void name_in(const std::string& path, const std::string& given) {
        if (name.empty() && !given.empty()) {
            name = given;
            manifest = path;
        }
    }
};

// Each of these functions adds the settings of one file to `project`, or throws Error.
void read_pyproject(const std::string& path, std::string_view text, PythonProject& project);
void read_setup_cfg(const std::string& path, std::string_view text, PythonProject& project);
void read_setup_py(const std::string& path, std::string_view text, PythonProject& project);

/// Records an entry of setuptools' `package_dir`: the folder of one package or, if `package` is "", of all packages.
inline void add_package_dir(PythonProject& project, std::string_view package, std::string_view folder,
                            const Location& origin) {
    if (package.empty()) {
        project.roots.emplace_back(folder);
    } else {
        project.included.add(folder, origin);
    }
}

/// Extracts the package's name from a requirement, and spells it as an import or a wheel's file name does: `My-Lib>=2`
/// gives `my_lib`.
std::string python_import_name(std::string_view name);
bool is_import_package(const Tree& tree, std::string_view folder);

/// Adds each of the project's files as a candidate, with the manifests' evidence on whether it ships.
void enter_python_files(const Tree& tree, const PythonProject& project, Component& package);

}  // namespace covscope::manifests
