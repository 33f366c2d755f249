#include "shipping/imports.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "sources/language.hpp"

namespace covscope::shipping {
namespace {

/// The repository paths that the name stands for, by the component's aliases or include folders.
Strings paths_by_roots(const Component& user, const std::string& name) {
    Strings paths;
    for (const ImportRoot& root : user.facts.import_roots) {
        const bool is_folder = root.prefix.empty() || !is_word(root.prefix.back());
        if (is_folder ? name.starts_with(root.prefix) : name == root.prefix) {
            paths.push_back(join_path(root.replacement, "./" + name.substr(root.prefix.size())));
        }
    }
    return paths;
}

}  // namespace

ImportResolver::ImportResolver(Tree tree, const Components& components) : tree_(std::move(tree)) {
    for (const Component& component : components) {
        if (!component.facts.import_name.empty()) {
            by_import_name_.emplace(component.facts.import_name, &component);
        }
    }
}

std::size_t ImportResolver::LookupHash::operator()(const Lookup& lookup) const {
    const std::hash<std::string_view> hash;
    return (hash(lookup.name) * 31 + hash(lookup.folder)) * 31 + std::hash<const Component*>()(lookup.user);
}

std::vector<const ImportTargets*> ImportResolver::resolve(const Component& user, const std::string& path,
                                                          const sources::Imports& imports) {
    const auto is_in = [language = sources::import_syntax_of(path)](sources::Family family) {
        return sources::belongs_to(language, family);
    };
    const Syntax syntax = is_in(sources::Family::python) ? Syntax::python
                          : is_in(sources::Family::c)    ? Syntax::c
                          : is_in(sources::Family::go)   ? Syntax::go
                                                         : Syntax::script;
    // The lookups keep views of the path, so it must be the tree's own string.
    const std::string* file = tree_.find(path);
    const std::string_view folder = file != nullptr ? parent_of(*file) : "";
    const std::string_view for_absolute_names = syntax == Syntax::python ? above_python_packages(folder)
                                                : syntax == Syntax::c    ? folder
                                                                         : "";
    return mapped(imports, [&](const sources::Import& import) {
        const Lookup lookup{&user, syntax, import.name.starts_with('.') ? folder : for_absolute_names, import.name};
        return &cached(found_, lookup, [&] { return look_up(lookup); });
    });
}

/// An absolute name also starts above a file's outermost package, as where Django's manage.py lies.
std::string_view ImportResolver::above_python_packages(std::string_view folder) const {
    while (!folder.empty() && tree_.has(join_path(folder, "__init__.py"))) {
        folder = parent_of(folder);
    }
    return folder;
}

ImportTargets ImportResolver::look_up(const Lookup& lookup) const {
    ImportTargets targets;
    const Component& user = *lookup.user;
    const std::string name(lookup.name);
    if (lookup.syntax == Syntax::python) {
        add_python_module(lookup, targets);
    } else if (lookup.syntax == Syntax::c) {
        for (const std::string& file : followed_by({join_path(lookup.folder, name)}, paths_by_roots(user, name))) {
            // The build makes `config.h` from `config.h.in`.
            if (add_file(file, targets) || add_file(file + ".in", targets)) {
                break;
            }
        }
    } else if (name.starts_with('.')) {
        add_script(join_path(lookup.folder, name), targets);
    } else {
        add_package(user, name, targets);
        for (const std::string& file : lookup.syntax == Syntax::go ? Strings{} : paths_by_roots(user, name)) {
            if (targets.files.empty()) {
                add_script(file, targets);
            }
        }
    }
    return targets;
}

bool ImportResolver::add_file(const std::string& path, ImportTargets& targets) const {
    const std::string* file = tree_.find(path);
    if (file != nullptr) {
        targets.files.push_back(file);
    }
    return file != nullptr;
}

void ImportResolver::add_script(const std::string& path, ImportTargets& targets) const {
    const auto is_script = [](const std::string& file) {
        return sources::belongs_to(file, sources::Family::javascript);
    };
    if (contains(path, "*")) {
        const Glob glob(path, {.sets = false});
        for (const std::string& file : tree_.under(glob.fixed_folder())) {
            if (is_script(file) && glob.matches(file)) {
                targets.files.push_back(&file);
            }
        }
        return;
    }
    // TypeScript imports `cart.ts` as `cart.js`.
    const std::string stem = is_script(path) ? path.substr(0, path.rfind('.')) : path;
    const auto add_with_extension = [&](const std::string& start) {
        std::string file = start;
        return std::ranges::any_of(Words{".ts", ".tsx", ".mts", ".cts", "", ".js", ".jsx", ".mjs", ".cjs", ".vue"},
                                   [&](std::string_view extension) {
                                       file.replace(start.size(), std::string::npos, extension);
                                       return (!extension.empty() || is_script(file)) && add_file(file, targets);
                                   });
    };
    if (!add_with_extension(stem) && (stem == path || !add_with_extension(path))) {
        add_with_extension(join_path(path, "index"));
    }
}

void ImportResolver::add_package(const Component& user, const std::string& name, ImportTargets& targets) const {
    for (std::string_view package = name; !package.empty() && package != "/"; package = parent_of(package)) {
        for (auto [entry, last] = by_import_name_.equal_range(package); entry != last; ++entry) {
            const Component& used = *entry->second;
            // A fixture may have the name of a package that really comes from a registry.
            if (used.facts.is_workspace_member ||
                std::ranges::count(user.facts.uses, used.key(), &Dependency::name) > 0) {
                targets.package = &used;
                for (const char* inner : {".", "src"}) {
                    add_script(join_path(join_path(used.facts.folder, inner), "." + name.substr(package.size())),
                               targets);
                }
                return;
            }
        }
    }
}

/// Importing `a.b` runs `a/__init__.py` too.
void ImportResolver::add_python_module(const Lookup& lookup, ImportTargets& targets) const {
    const std::string_view name = lookup.name;
    const std::size_t dots = std::min(name.find_first_not_of('.'), name.size());
    std::string_view start = lookup.folder;
    for (std::size_t up = 1; up < dots; ++up) {
        start = parent_of(start);
    }
    for (std::string folder :
         followed_by({std::string(start)}, dots > 0 ? Strings{} : paths_by_roots(*lookup.user, ""))) {
        for (const std::string_view part : split(name, ".")) {
            folder = join_path(folder, part);
            if (!add_file(folder + "/__init__.py", targets) &&
                (add_file(folder + ".py", targets) || add_file(folder + ".pyx", targets))) {
                break;
            }
        }
        if (!targets.files.empty()) {
            return;
        }
    }
}

}  // namespace covscope::shipping
