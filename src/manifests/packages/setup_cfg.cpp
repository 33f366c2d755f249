#include <map>
#include <string>

#include "io/ini.hpp"
#include "manifests/packages/python_project.hpp"

namespace covscope::manifests {

void read_setup_cfg(const std::string& path, std::string_view text, PythonProject& project) {
    // The options, keyed by `section/key`. The lines of a value are joined by line feeds.
    std::map<std::string, Setting> options;
    for (const io::IniSection& section : io::parse_ini(path, text)) {
        for (const io::IniKey& key : section.keys) {
            options[lower(section.name + "/" + replace_all(key.name, "-", "_"))] = {std::string(trim(key.value)),
                                                                                    {path, key.line}};
        }
    }
    const auto append_items = [&](Strings& list, const char* key) {
        for (const std::string_view item : split(options[key].value, "\n,")) {
            if (!item.starts_with("find:") && !item.starts_with("find_namespace:")) {
                list.emplace_back(item);
            }
        }
    };
    project.is_built = project.is_built || options.contains("metadata/name");
    const Setting& name = options["metadata/name"];
    if (name.value.find_first_of("\"'#;") != std::string::npos) {
        throw Error(name.where,
                    excerpt(name.value) + " is not a project's name: setup.cfg keeps quotes and trailing comments");
    }
    project.name_in(path, name.value);
    project.finds_packages = project.finds_packages || (options["options/packages"].value.ends_with(':') &&
                                                        !options.contains("options.packages.find/include"));
    append_items(project.modules, "options/packages");
    append_items(project.modules, "options/py_modules");
    append_items(project.modules, "files/packages");
    append_items(project.requirements, "options/install_requires");
    append_items(project.roots, "options.packages.find/where");
    append_items(project.modules, "options.packages.find/include");
    append_items(project.excluded_modules, "options.packages.find/exclude");
    const Setting& folders = options["options/package_dir"];
    for (const std::string_view pair : split(folders.value, "\n,")) {
        if (const std::size_t equals = pair.find('='); equals != std::string_view::npos) {
            add_package_dir(project, trim(pair.substr(0, equals)), trim(pair.substr(equals + 1)), folders.where);
        }
    }
}

}  // namespace covscope::manifests
