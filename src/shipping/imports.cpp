#include "shipping/imports.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "sources/language.hpp"

namespace covscope::shipping {
namespace {

bool is_script(std::string_view path) {
    return sources::belongs_to(path, sources::Family::javascript);
}

/// An import of `path` may load one of several files. Calls `exists` on each candidate until it returns true, in the
/// order that TypeScript and bundlers use. `exists` gets the candidate's path in two parts, a start and an ending.
template <typename Exists>
bool any_spelling_of(const std::string& path, Exists exists) {
    static const std::map<std::string, Strings> sources_by_extension{
        {".js", {".ts", ".tsx", ".js", ".jsx"}}, {".jsx", {".tsx", ".ts"}}, {".mjs", {".mts"}}, {".cjs", {".cts"}}};
    static const Strings added{".ts", ".tsx", ".js", ".jsx", ".mts", ".cts", ".mjs", ".cjs", ".vue"};
    const auto exists_with = [&](std::string_view start, const Strings& endings) {
        return std::ranges::any_of(endings, [&](const std::string& ending) { return exists(start, ending); });
    };
    const std::string extension = extension_of(path);
    // Try the path as written only for a script: styles, images and data are imported too, but hold no code.
    return exists_with(std::string_view(path).substr(0, path.size() - extension.size()),
                       value_at(sources_by_extension, extension)) ||
           (is_script(path) && exists(path, "")) || exists_with(path, added) ||
           exists_with(join_path(path, "index"), added);
}

}  // namespace

ImportResolver::ImportResolver(Tree tree, const Components& components) : tree_(std::move(tree)), maps_(tree_) {
    for (const Component& component : components) {
        by_import_name_.emplace(component.facts.import_name, &component);
        if (component.system == BuildSystem::npm) {
            packages_by_folder_.emplace(component.facts.folder, &component);
        }
        for (const Candidate& candidate : component.facts.candidates) {
            if (candidate.import_maps) {
                *maps_.find(candidate.path) = candidate.import_maps;
            }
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
                                                         : Syntax::script;
    // Use the tree's copy of the path, which stays alive, since the cache keys in `found_` keep string views into it.
    const std::string& file = *tree_.find(path);
    const std::string_view folder = parent_of(file);
    const std::string_view for_absolute_names = syntax == Syntax::python ? above_python_packages(folder)
                                                : syntax == Syntax::c    ? folder
                                                                         : "";
    const ImportMaps* maps = (maps_[file] ? maps_[file] : user.facts.import_maps).get();
    return mapped(imports, [&](const sources::Import& import) {
        const Lookup lookup{&user, syntax, maps, import.name.starts_with('.') ? folder : for_absolute_names,
                            import.name};
        return &cached(found_, lookup, [&] { return look_up(lookup); });
    });
}

/// The folder that contains the outermost Python package around `folder`. In a Django project, that is the folder with
/// manage.py. Absolute imports are looked up there, as well as in the component's import folders.
std::string_view ImportResolver::above_python_packages(std::string_view folder) const {
    while (!folder.empty() && tree_.has(join_path(folder, "__init__.py"))) {
        folder = parent_of(folder);
    }
    return folder;
}

ImportTargets ImportResolver::look_up(const Lookup& lookup) const {
    ImportTargets targets;
    if (lookup.syntax == Syntax::python) {
        add_python_module(lookup, targets);
    } else if (lookup.syntax == Syntax::c) {
        add_include(lookup, targets);
    } else if (!lookup.name.starts_with('.')) {
        add_named_script(lookup, targets);
    } else if (const std::string path = join_path(lookup.folder, lookup.name); !add_script(path, targets)) {
        // Importing a folder that has a package.json loads that package's main file.
        if (const Component* package = value_at(packages_by_folder_, path)) {
            add_mapped(package->facts.exports, ".", targets);
        }
    }
    return targets;
}

void ImportResolver::add_include(const Lookup& lookup, ImportTargets& targets) const {
    for (const std::string& folder : followed_by({std::string(lookup.folder)}, lookup.user->facts.import_folders)) {
        // Also try the name with `.in`, since the build makes a header such as `config.h` from `config.h.in`.
        const std::string file = join_path(folder, lookup.name);
        if (add_file(file, "", targets) || add_file(file, ".in", targets)) {
            return;
        }
    }
}

bool ImportResolver::add_file(std::string_view start, std::string_view ending, ImportTargets& targets) const {
    const std::string* file = tree_.find(tried_path_.assign(start).append(ending));
    if (file != nullptr) {
        targets.files.push_back(file);
    }
    return file != nullptr;
}

bool ImportResolver::add_script(const std::string& path, ImportTargets& targets) const {
    if (!contains(path, "*")) {
        return any_spelling_of(
            path, [&](std::string_view start, std::string_view ending) { return add_file(start, ending, targets); });
    }
    const Glob glob(path, {.sets = false});
    for (const std::string& file : tree_.under(glob.fixed_folder())) {
        if (is_script(file) && glob.matches(file)) {
            targets.files.push_back(&file);
        }
    }
    return !targets.files.empty();
}

bool ImportResolver::add_mapped(const ImportMaps& maps, std::string_view name, ImportTargets& targets) const {
    for (auto map = maps.begin(); map != maps.end() && targets.files.empty(); ++map) {
        const ImportRule* rule = rule_for(*map, name);
        for (const std::string& path : rule != nullptr ? rule->targets_for(name) : Strings{}) {
            if (add_script(path, targets) && !rule->loads_each) {
                break;
            }
        }
    }
    return !targets.files.empty();
}

/// Resolves a JavaScript import that is not a relative path. An alias takes precedence over a package of the same name.
void ImportResolver::add_named_script(const Lookup& lookup, ImportTargets& targets) const {
    const bool is_alias = lookup.maps != nullptr && add_mapped(*lookup.maps, lookup.name, targets);
    const Component* package = package_named(*lookup.user, lookup.name);
    if (package == nullptr || (is_alias && !is_under(*targets.files.front(), package->facts.folder))) {
        return;
    }
    targets.package = package;
    add_mapped(package->facts.exports, "." + std::string(lookup.name.substr(package->facts.import_name.size())),
               targets);
}

const Component* ImportResolver::package_named(const Component& user, std::string_view name) const {
    for (; !one_of(name, {"", "/"}); name = parent_of(name)) {
        for (auto [entry, last] = by_import_name_.equal_range(name); entry != last; ++entry) {
            const Component* used = entry->second;
            // Accept the component only if it is the importer itself, a workspace member or a declared dependency.
            // Otherwise it may be just a test fixture with the same name as the registry package that is really
            // imported.
            if (used == &user || used->facts.is_workspace_member ||
                has(user.facts.uses, used->key(), &Dependency::name)) {
                return used;
            }
        }
    }
    return nullptr;
}

/// Adds the files that a Python import runs. For `a.b`, they include `a/__init__.py`.
void ImportResolver::add_python_module(const Lookup& lookup, ImportTargets& targets) const {
    const std::string_view name = lookup.name;
    const std::size_t dots = std::min(name.find_first_not_of('.'), name.size());
    std::string_view start = lookup.folder;
    for (std::size_t up = 1; up < dots; ++up) {
        start = parent_of(start);
    }
    const std::vector<std::string_view> parts = split(name, ".");
    for (std::string folder :
         followed_by({std::string(start)}, dots > 0 ? Strings{} : lookup.user->facts.import_folders)) {
        for (const std::string_view part : parts) {
            folder.append(folder.empty() ? "" : "/").append(part);
            if (!add_file(folder, "/__init__.py", targets) &&
                (add_file(folder, ".py", targets) || add_file(folder, ".pyx", targets))) {
                break;
            }
        }
        if (!targets.files.empty()) {
            return;
        }
    }
}

}  // namespace covscope::shipping
