#include <map>
#include <string>

#include "manifests/packages/python_project.hpp"

namespace covscope::manifests {
namespace {

/// Options by `section/key`. The lines of a value are joined by line feeds.
using SetupOptions = std::map<std::string, Setting, std::less<>>;

/// The dialect of Python's configparser: a line that is indented further than a key continues its value.
SetupOptions parse_setup_options(const std::string& path, std::string_view text) {
    SetupOptions options;
    std::string section;
    Setting* open = nullptr;
    std::size_t key_indent = 0;
    int number = 0;
    for (const std::string_view whole_line : lines_of(text)) {
        ++number;
        const std::string_view line = trim(whole_line);
        const std::size_t indent = whole_line.find_first_not_of(" \t");
        const std::size_t separator = line.find_first_of("=:");
        if (line.empty() || line.starts_with('#') || line.starts_with(';')) {
            continue;
        }
        if (open != nullptr && indent > key_indent) {
            open->value.append("\n").append(line);
        } else if (line.starts_with('[') && contains(line, "]")) {
            section = lower(line.substr(1, line.rfind(']') - 1));
            open = nullptr;
        } else if (section.empty() || separator == std::string_view::npos) {
            throw Error({path, number}, excerpt(line) + " is neither a [section] nor a key = value in one");
        } else {
            open = &options[section + "/" + replace_all(lower(trim(line.substr(0, separator))), "-", "_")];
            *open = {std::string(trim(line.substr(separator + 1))), {path, number}};
            key_indent = indent;
        }
    }
    return options;
}

}  // namespace

void read_setup_cfg(const std::string& path, std::string_view text, PythonProject& project) {
    SetupOptions options = parse_setup_options(path, text);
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
