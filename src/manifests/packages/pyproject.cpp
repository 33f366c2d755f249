#include <string>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/packages/python_project.hpp"
#include "manifests/packages/toml_values.hpp"

namespace covscope::manifests {
namespace {

void add_toml_patterns(PathPatterns& patterns, TomlView value, const std::string& path) {
    for (const std::string& pattern : toml_texts(value)) {
        patterns.add(pattern, {path, io::line_of(*value.node())});
    }
}

void read_setuptools_table(const std::string& path, TomlView setuptools, PythonProject& project) {
    for (const auto& [package, folder] : toml_entries(setuptools["package-dir"])) {
        add_package_dir(project, package.str(), toml_text(TomlView(folder)), {path, io::line_of(folder)});
    }
    append(project.modules, toml_texts(setuptools["packages"]));
    append(project.modules, toml_texts(setuptools["py-modules"]));
    const TomlView find = setuptools["packages"]["find"];
    project.finds_packages = find && !find["include"];
    append(project.roots, toml_texts(find["where"]));
    append(project.modules, toml_texts(find["include"]));
    append(project.excluded_modules, toml_texts(find["exclude"]));
}

/// Adds Hatch's patterns, which follow the rules of .gitignore: a pattern with no inner slash matches at any depth.
void add_hatch_patterns(PathPatterns& patterns, TomlView value, const std::string& path, bool negated = false) {
    for (const std::string& written : toml_texts(value)) {
        const std::string pattern = written.substr(written.starts_with('!') ? 1 : 0);
        const bool anchored = pattern.find('/') < pattern.size() - 1;
        patterns.add(
            fmt::format("{}{}{}", written.starts_with('!') != negated ? "!" : "", anchored ? "" : "**/", pattern),
            {path, io::line_of(*value.node())});
    }
}

void read_hatch_table(const std::string& path, TomlView build, PythonProject& project) {
    const auto setting = [&](const char* key) {
        return build["targets"]["wheel"][key] ? build["targets"]["wheel"][key] : build[key];
    };
    add_toml_patterns(project.included, setting("packages"), path);
    add_toml_patterns(project.included, setting("only-include"), path);
    add_hatch_patterns(project.included, setting("include"), path);
    add_hatch_patterns(project.excluded, setting("exclude"), path);
    add_hatch_patterns(project.excluded, setting("artifacts"), path, true);
}

void read_poetry_table(const std::string& path, TomlView poetry, PythonProject& project) {
    project.name_in(path, toml_text(poetry["name"]));
    for (const toml::node& node : toml_items(poetry["packages"])) {
        const TomlView package(node);
        project.included.add(join_path(toml_text(package["from"]), toml_text(package["include"])),
                             {path, io::line_of(node)});
    }
    add_toml_patterns(project.excluded, poetry["exclude"], path);
    for (const auto& [name, version] : toml_entries(poetry["dependencies"])) {
        project.requirements.emplace_back(name.str());
    }
}

/// Reads the settings of flit, pdm, maturin, uv and scikit-build-core.
void read_other_back_ends(const std::string& path, TomlView tool, PythonProject& project) {
    project.name_in(path, toml_text(tool["flit"]["metadata"]["dist-name"]));
    project.name_in(path, toml_text(tool["flit"]["metadata"]["module"]));
    append(project.modules, toml_texts(tool["flit"]["metadata"]["module"]));
    append(project.modules, toml_texts(tool["flit"]["module"]["name"]));
    append(project.roots, toml_texts(tool["pdm"]["build"]["package-dir"]));
    add_toml_patterns(project.included, tool["pdm"]["build"]["includes"], path);
    add_toml_patterns(project.excluded, tool["pdm"]["build"]["excludes"], path);
    append(project.roots, toml_texts(tool["maturin"]["python-source"]));
    project.finds_packages = project.finds_packages || tool["maturin"];
    append(project.roots, toml_texts(tool["uv"]["build-backend"]["module-root"]));
    append(project.modules, toml_texts(tool["uv"]["build-backend"]["module-name"]));
    add_toml_patterns(project.members, tool["uv"]["workspace"]["members"], path);
    add_toml_patterns(project.included, tool["scikit-build"]["wheel"]["packages"], path);
}

}  // namespace

void read_pyproject(const std::string& path, std::string_view text, PythonProject& project) {
    const toml::table table = io::parse_toml(path, text);
    const TomlView tool = table["tool"];
    project.name_in(path, toml_text(table["project"]["name"]));
    append(project.requirements, toml_texts(table["project"]["dependencies"]));
    project.has_scripts = table["project"]["scripts"] || tool["poetry"]["scripts"];
    read_setuptools_table(path, tool["setuptools"], project);
    read_hatch_table(path, tool["hatch"]["build"], project);
    read_poetry_table(path, tool["poetry"], project);
    read_other_back_ends(path, tool, project);
    const bool declines = !tool["poetry"]["package-mode"].value_or(true) || !tool["uv"]["package"].value_or(true) ||
                          !tool["pdm"]["distribution"].value_or(true);
    // The project is built into a distribution if it has build settings, unless Poetry, uv or PDM is told not to
    // package it. That opt-out is ignored if the manifest also names the folder that holds the packages.
    project.is_built = (!declines || !project.roots.empty()) &&
                       (table["build-system"] || tool["setuptools"] || tool["poetry"]["name"]);
}

}  // namespace covscope::manifests
