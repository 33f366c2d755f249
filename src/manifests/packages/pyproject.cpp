#include <string>

#include "covscope/base/paths.hpp"
#include "manifests/packages/python_project.hpp"
#include "manifests/packages/toml_values.hpp"

namespace covscope::manifests {
namespace {

void append_texts(Strings& list, TomlView value) {
    const Strings texts = toml_texts(value);
    list.insert(list.end(), texts.begin(), texts.end());
}

void add_toml_patterns(PathPatterns& patterns, TomlView value, const std::string& path) {
    for (const std::string& pattern : toml_texts(value)) {
        patterns.add(pattern, {path, io::line_of(*value.node())});
    }
}

void read_setuptools_table(const std::string& path, TomlView setuptools, PythonProject& project) {
    for (const auto& [package, folder] : toml_entries(setuptools["package-dir"])) {
        add_package_dir(project, package.str(), toml_text(TomlView(folder)), {path, io::line_of(folder)});
    }
    append_texts(project.modules, setuptools["packages"]);
    append_texts(project.modules, setuptools["py-modules"]);
    const TomlView find = setuptools["packages"]["find"];
    project.finds_packages = find && !find["include"];
    append_texts(project.roots, find["where"]);
    append_texts(project.modules, find["include"]);
    append_texts(project.excluded_modules, find["exclude"]);
}

/// Hatch's patterns are those of .gitignore: one with no inner slash matches at any depth.
void add_hatch_patterns(PathPatterns& patterns, TomlView value, const std::string& path) {
    for (const std::string& pattern : toml_texts(value)) {
        const bool anchored = pattern.find('/') < pattern.size() - 1;
        patterns.add(anchored ? pattern : "**/" + pattern, {path, io::line_of(*value.node())});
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

/// flit, pdm, maturin, uv and scikit-build-core, which need few settings each.
void read_other_back_ends(const std::string& path, TomlView tool, PythonProject& project) {
    project.name_in(path, toml_text(tool["flit"]["metadata"]["dist-name"]));
    project.name_in(path, toml_text(tool["flit"]["metadata"]["module"]));
    append_texts(project.modules, tool["flit"]["metadata"]["module"]);
    append_texts(project.modules, tool["flit"]["module"]["name"]);
    append_texts(project.roots, tool["pdm"]["build"]["package-dir"]);
    add_toml_patterns(project.included, tool["pdm"]["build"]["includes"], path);
    add_toml_patterns(project.excluded, tool["pdm"]["build"]["excludes"], path);
    append_texts(project.roots, tool["maturin"]["python-source"]);
    project.finds_packages = project.finds_packages || tool["maturin"];
    append_texts(project.roots, tool["uv"]["build-backend"]["module-root"]);
    append_texts(project.modules, tool["uv"]["build-backend"]["module-name"]);
    add_toml_patterns(project.members, tool["uv"]["workspace"]["members"], path);
    add_toml_patterns(project.included, tool["scikit-build"]["wheel"]["packages"], path);
}

}  // namespace

void read_pyproject(const std::string& path, std::string_view text, PythonProject& project) {
    const toml::table table = io::parse_toml(path, text);
    const TomlView tool = table["tool"];
    project.name_in(path, toml_text(table["project"]["name"]));
    append_texts(project.requirements, table["project"]["dependencies"]);
    read_setuptools_table(path, tool["setuptools"], project);
    read_hatch_table(path, tool["hatch"]["build"], project);
    read_poetry_table(path, tool["poetry"], project);
    read_other_back_ends(path, tool, project);
    const bool declines = !tool["poetry"]["package-mode"].value_or(true) || !tool["uv"]["package"].value_or(true) ||
                          !tool["pdm"]["distribution"].value_or(true);
    // A project that names its source folder is built, if not by the tool that declines to.
    project.is_built = (!declines || !project.roots.empty()) &&
                       (table["build-system"] || tool["setuptools"] || tool["poetry"]["name"]);
}

}  // namespace covscope::manifests
