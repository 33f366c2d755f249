#include <algorithm>
#include <optional>

#include "base/glob.hpp"
#include "base/paths.hpp"
#include "manifests/packages/python_project.hpp"

namespace covscope::manifests {
namespace {

bool is_application_entry(std::string_view file) {
    return one_of(file, {"app.py", "main.py", "wsgi.py", "asgi.py"});
}

/// Whether the file is meant to be run directly, and not only imported.
bool is_python_script(const std::string& /*path*/, const std::string& text) {
    return text.starts_with("#!") || contains(text, "\nif __name__ ==");
}

bool matches_module(const Strings& patterns, std::string_view file) {
    const std::string module = replace_all(file.substr(0, file.rfind('.')), "/", ".");
    return std::ranges::any_of(patterns, [&](const std::string& pattern) {
        return name_matches(pattern, module) || name_matches(pattern + ".*", module);
    });
}

/// Whether an `exclude` pattern matches the whole name of the file's package. As in setuptools, excluding a package
/// does not exclude its subpackages.
bool is_excluded_package(const PythonProject& project, std::string_view file) {
    const std::string package = replace_all(parent_of(file), "/", ".");
    return std::ranges::any_of(project.excluded_modules,
                               [&](const std::string& pattern) { return name_matches(pattern, package); });
}

/// The file's path below the folder that imports start from, if it lies in one.
std::optional<std::string_view> below_import_root(const PythonProject& project, std::string_view file) {
    for (const std::string& root : project.roots) {
        if (const std::string folder = normal_path(root); is_under(file, folder)) {
            return below(file, folder);
        }
    }
    return project.roots.empty() ? std::optional(below(file, "src")) : std::nullopt;
}

bool is_declared(const PythonProject& project, std::string_view file) {
    const auto module = below_import_root(project, file);
    return project.included.covers(file) ||
           (module && (matches_module(project.modules, *module) || matches_module(project.modules, file)));
}

/// How to tell which files are in a distribution.
enum class PythonLayout {
    declared,     ///< The manifest lists them.
    rooted,       ///< They are all the files in `src`, or in the folder that the manifest names.
    flat,         ///< They are the import packages beside the manifest, or else the modules there.
    application,  ///< There is no distribution.
};

bool is_in_import_root(const PythonProject& project, std::string_view file) {
    return below_import_root(project, file).value_or(file) != file;
}

PythonLayout python_layout(const Tree& tree, std::string_view folder, const PythonProject& project) {
    const auto any_file = [&](const auto& test) {
        return std::ranges::any_of(project.files,
                                   [&](const std::string& path) { return test(project, below(path, folder)); });
    };
    // A package in `src` makes the project a distribution even with no `[build-system]`, since installers then default
    // to setuptools, which looks there.
    const bool in_src =
        !project.name.empty() && !tree.under(join_path(folder, "src/" + python_import_name(project.name))).empty();
    if (!project.is_built && !in_src) {
        return PythonLayout::application;
    }
    if (!project.finds_packages && any_file(is_declared)) {
        return PythonLayout::declared;
    }
    // If the project's package lies beside the manifest, do not look for packages in `src`. In such a project, `src`
    // usually holds only a native extension's sources, and perhaps a script.
    const bool is_flat = project.roots.empty() && !project.name.empty() &&
                         is_import_package(tree, join_path(folder, python_import_name(project.name)));
    return !is_flat && any_file(is_in_import_root) ? PythonLayout::rooted : PythonLayout::flat;
}

/// Whether the file is in the package or module that is named after the project. Build back ends pack that one if the
/// manifest lists nothing.
bool has_projects_name(const PythonProject& project, std::string_view file) {
    const std::string_view top = file.substr(0, file.find('/'));
    const std::string name = python_import_name(project.name);
    return lower(stem_of(top)) == name || (top != file && name.starts_with(lower(top) + "_"));
}

bool is_packed(const PythonProject& project, PythonLayout layout, std::string_view file) {
    return layout != PythonLayout::application &&
           (is_declared(project, file) || (layout == PythonLayout::rooted && is_in_import_root(project, file)) ||
            (layout == PythonLayout::flat && has_projects_name(project, file)));
}

bool is_in_import_package(const Tree& tree, const std::string& folder, const std::string& path) {
    const std::string root = is_under(below(path, folder), "src") ? join_path(folder, "src") : folder;
    const std::string_view top = top_folder_of(below(path, root));
    return !top.empty() && is_import_package(tree, join_path(root, top));
}

/// The candidate for a file that a distribution's manifest does not list. It may be a module that someone forgot to
/// add.
Candidate unlisted_python_file(const Tree& tree, const std::string& manifest, const std::string& path) {
    const bool is_loose = parent_of(path) == parent_of(manifest);
    if (is_loose && !is_application_entry(file_name(path))) {
        return {.path = path, .claim = Claim{Role::tool, Basis::manifest, "a script beside " + manifest, {manifest}}};
    }
    const std::string reason = "not among the packages that " + manifest + " builds";
    return is_loose || tree.examined<is_python_script>(path)
               ? Candidate{path, Listing::expected, {"a script that is " + reason}}
               : Candidate{path, Listing::omitted, {reason}};
}

}  // namespace

std::string python_import_name(std::string_view name) {
    const std::string_view bare = name.substr(0, name.find_first_of(" <>=!~;[(@"));
    return replace_all(replace_all(lower(bare), "-", "_"), ".", "_");
}

bool is_import_package(const Tree& tree, std::string_view folder) {
    return tree.has(join_path(folder, "__init__.py"));
}

void enter_python_files(const Tree& tree, const PythonProject& project, Component& package) {
    const std::string& folder = package.facts.folder;
    const PythonLayout layout = python_layout(tree, folder, project);
    const bool has_found_package = std::ranges::any_of(project.files, [&](const std::string& path) {
        return is_packed(project, layout, below(path, folder)) || is_in_import_package(tree, folder, path);
    });
    for (const std::string& path : project.files) {
        const std::string_view file = below(path, folder);
        Candidate& candidate = package.facts.candidates.emplace_back(Candidate{path});
        if (project.excluded.covers(file) ||
            is_excluded_package(project, below_import_root(project, file).value_or(file))) {
            candidate.claim = {Role::none, Basis::manifest, "left out by " + project.manifest, {project.manifest}};
        } else if (is_packed(project, layout, file)) {
            candidate.listing = Listing::packed;
        } else if (layout == PythonLayout::application && is_application_entry(below(file, "src"))) {
            candidate.claim = {Role::shipped, Basis::convention, "an application's entry point"};
        } else if (layout == PythonLayout::application) {
            // The project has no distribution, so this file may be application code or just a development tool. A file
            // beside the manifest is not expected to ship. A file in a subfolder is expected to ship if it is in an
            // import package, or if the project has both a name and requirements.
            const bool is_product = (!project.name.empty() && !project.requirements.empty()) ||
                                    is_in_import_package(tree, folder, path) ||
                                    is_import_package(tree, parent_of(path));
            candidate.listing = is_product && contains(file, "/") ? Listing::expected : Listing::possible;
        } else if (layout != PythonLayout::flat) {
            candidate = unlisted_python_file(tree, project.manifest, path);
        } else if (has_found_package && !is_in_import_package(tree, folder, path) &&
                   (one_of(parent_of(file), {"", "src"}) || tree.examined<is_python_script>(path))) {
            candidate.condition = {"outside the import packages of " + project.manifest};
        }
    }
}

}  // namespace covscope::manifests
