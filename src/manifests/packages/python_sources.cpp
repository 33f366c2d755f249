#include "manifests/packages/python_sources.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include <fmt/core.h>

#include "base/glob.hpp"
#include "base/paths.hpp"

namespace covscope::manifests {
namespace {

bool is_application_entry(std::string_view file) {
    return one_of(file, {"app.py", "main.py", "manage.py", "wsgi.py", "asgi.py"});
}

/// A file that is meant to be run, unlike a module that waits to be imported.
bool is_python_script(const Tree& tree, const std::string& path) {
    const std::string text = tree.read(path).value_or("");
    return text.starts_with("#!") || contains(text, "\nif __name__ ==");
}

/// A folder that builds no distribution is an application if it looks like one, and else only uses Python's tools.
bool is_python_application(const Tree& tree, std::string_view folder, const PythonProject& project) {
    const auto is_sign = [&](const std::string& path) {
        const std::string_view file = below(below(path, folder), "src");
        return is_application_entry(file) ||
               (file_name(file) == "__init__.py" && (segments_of(file).size() <= 2 || !project.name.empty()) &&
                !sources::place_of_file(file));
    };
    return std::ranges::any_of(project.files, is_sign) || is_main_family(tree, folder, "Python");
}

bool matches_module(const Strings& patterns, std::string_view file) {
    const std::string module = replace_all(file.substr(0, file.rfind('.')), "/", ".");
    return std::ranges::any_of(patterns, [&](const std::string& pattern) {
        return name_matches(pattern, module) || name_matches(pattern + ".*", module);
    });
}

/// setuptools leaves out a package only if a pattern matches its whole name, and keeps its subpackages.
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

/// How the files that ship are told.
enum class PythonLayout {
    declared,     ///< The manifest lists them.
    rooted,       ///< All in `src`, or in the folder that the manifest names.
    flat,         ///< The import packages beside the manifest, or else its modules.
    application,  ///< All that no convention rules out.
    tooling,      ///< None.
};

PythonLayout python_layout(const Tree& tree, std::string_view folder, const PythonProject& project) {
    const auto any_file = [&](const auto& test) {
        return std::ranges::any_of(project.files, [&](const std::string& path) { return test(below(path, folder)); });
    };
    // With no `[build-system]`, installers take setuptools, which finds a package in `src`.
    const bool in_src =
        !project.name.empty() && !tree.under(join_path(folder, "src/" + python_import_name(project.name))).empty();
    if (!project.is_built && !in_src) {
        return is_python_application(tree, folder, project) ? PythonLayout::application : PythonLayout::tooling;
    }
    if (!project.finds_packages && any_file([&](std::string_view file) { return is_declared(project, file); })) {
        return PythonLayout::declared;
    }
    const auto in_root = [&](std::string_view file) {
        const auto module = below_import_root(project, file);
        return module && *module != file && !sources::place_of_file(file);
    };
    // Beside a flat package, `src` holds an extension's sources and at most a script for them.
    const bool is_flat = project.roots.empty() && !project.name.empty() &&
                         is_import_package(tree, join_path(folder, python_import_name(project.name)));
    return !is_flat && any_file(in_root) ? PythonLayout::rooted : PythonLayout::flat;
}

/// Inside an import package only tests and others' code are left out: `shop/templates` and `shop/scripts` ship.
std::optional<sources::Place> place_in_distribution(const PythonProject& project, std::string_view file) {
    const std::string_view module = below_import_root(project, file).value_or(file);
    const std::string_view top = module.substr(0, module.find('/'));
    const bool named = python_import_name(top) == python_import_name(project.name) ||
                       (!top.starts_with("test") && std::ranges::count(project.modules, top) > 0);
    if (named && top != module) {
        return place_among_sources(below(module, top));
    }
    // Below a source root, `tools` and `scripts` are the names of packages.
    const std::string probe = top == module ? std::string(module) : std::string(top) + "/module.py";
    const auto outer = module == file ? sources::place_of_file(probe) : place_among_sources(probe);
    return outer || top == module ? outer : place_among_sources(below(module, top));
}

/// With no list, back ends take the import packages, or the package or module with the project's name.
bool is_found_flat(const Tree& tree, const Package& package, const PythonProject& project, std::string_view file) {
    const std::string_view top = file.substr(0, file.find('/'));
    const std::string name = python_import_name(project.name);
    return is_import_package(tree, join_path(package.folder, top)) || is_declared(project, file) ||
           lower(stem_of(top)) == name || name.starts_with(lower(top) + "_");
}

void enter_flat_files(const Tree& tree, const PythonProject& project, Package& package) {
    const auto is_found = [&](const std::string& path) {
        const std::string_view file = below(path, package.folder);
        return is_found_flat(tree, package, project, file) && !place_in_distribution(project, file);
    };
    const bool any_found = std::ranges::any_of(project.files, is_found);
    for (const std::string& path : project.files) {
        const std::string_view file = below(path, package.folder);
        if (is_found(path) && !project.excluded.covers(file) && !is_excluded_package(project, file)) {
            ship(package, path);
        } else if (is_found(path)) {
            leave_out(package, path, "left out by " + project.manifest);
        } else {
            auto place = sources::place_of_file(file);
            const bool in_doubt = any_found && (one_of(parent_of(file), {"", "src"}) || is_python_script(tree, path));
            ship_unless_placed(package, path, place ? place : place_in_distribution(project, file),
                               {in_doubt ? "outside the import packages of " + package.component.name : ""});
        }
    }
}

/// A file that the distribution neither holds nor excludes by name. It may be a module that nobody added to the list.
void enter_unbuilt_file(const Tree& tree, const PythonProject& project, const std::string& path, Package& package) {
    const std::string reason = "not among the packages that " + project.manifest + " builds";
    const bool is_loose = parent_of(path) == package.folder;
    if (is_loose && !is_application_entry(file_name(path))) {
        leave_out(package, path, "a script beside " + project.manifest);
    } else if (is_loose || is_python_script(tree, path)) {
        ship(package, path, {"a script that is " + reason});
    } else {
        package.component.left_out[path] = reason;
    }
}

void enter_python_file(const Tree& tree, const PythonProject& project, PythonLayout layout, const std::string& path,
                       Package& package) {
    const std::string_view file = below(path, package.folder);
    const auto module = below_import_root(project, file);
    const bool built = is_declared(project, file) || (layout == PythonLayout::rooted && module && *module != file);
    const bool excluded = project.excluded.covers(file) || is_excluded_package(project, module.value_or(file));
    if (layout == PythonLayout::application) {
        const bool runs_apart = one_of(segments_of(file)[0], {"alembic", "migrations", "docker", "deploy", "bin"});
        ship_unless_placed(package, path, place_in_distribution(project, file),
                           {runs_apart ? "a script that is run, and not imported" : ""});
    } else if (layout != PythonLayout::tooling && built && !excluded) {
        ship_unless_placed(package, path, place_in_distribution(project, file));
    } else if (const auto place = sources::place_of_file(file)) {
        leave_out(package, path, *place);
    } else if (excluded) {
        leave_out(package, path, "left out by " + project.manifest);
    } else if (file.starts_with("testing/")) {
        leave_out(package, path, {sources::Place::Kind::test, "in the test folder 'testing'"});
    } else if (layout != PythonLayout::tooling) {
        enter_unbuilt_file(tree, project, path, package);
    }
}

/// Some folders are named like those that do not ship, yet are ordinary packages: `django/test`, an agent's `tools`.
void reconsider_python_folders(const Tree& tree, const PythonProject& project, Package& package) {
    std::set<std::string_view> folders;
    for (const std::string& path : project.files) {
        const std::string_view folder = parent_of(path);
        const bool inner_test = file_name(folder) == "test" && tree.has(join_path(parent_of(folder), "__init__.py"));
        if (file_name(path) == "__init__.py" &&
            (inner_test || (!project.is_built && below(folder, package.folder) == "tools"))) {
            folders.insert(folder);
        }
    }
    const auto is_test = [](const std::string& path) {
        return file_name(path).starts_with("test") || path.ends_with("_test.py");
    };
    for (const std::string_view folder : folders) {
        const std::string outer = join_path(parent_of(folder), "__init__.py");
        if (package.component.sources.empty() || package.component.unshipped.contains(outer) ||
            std::ranges::any_of(tree.under(folder), is_test)) {
            continue;
        }
        for (const std::string& path : tree.under(folder)) {
            if (package.component.unshipped.erase(path) > 0) {
                ship(package, path,
                     {fmt::format("in the package '{}', which may serve only development", file_name(folder))});
            }
        }
    }
}

}  // namespace

std::string python_import_name(std::string_view name) {
    const std::string_view bare = name.substr(0, name.find_first_of(" <>=!~;[(@"));
    return replace_all(replace_all(lower(bare), "-", "_"), ".", "_");
}

bool is_import_package(const Tree& tree, std::string_view folder) {
    return tree.has(join_path(folder, "__init__.py"));
}

void enter_python_files(const Tree& tree, const PythonProject& project, Package& package) {
    if (const PythonLayout layout = python_layout(tree, package.folder, project); layout == PythonLayout::flat) {
        enter_flat_files(tree, project, package);
    } else {
        for (const std::string& path : project.files) {
            enter_python_file(tree, project, layout, path, package);
        }
    }
    reconsider_python_folders(tree, project, package);
}

}  // namespace covscope::manifests
