#include "shipping/imports.hpp"

#include <algorithm>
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

/// A source of no known language, such as `ops.def`, got there by an `#include`.
std::string_view syntax_of(const std::string& path) {
    return sources::language_of(path) != nullptr ? std::string_view(path) : "included.h";
}

}  // namespace

ImportResolver::ImportResolver(Tree tree, const Components& components) : tree_(std::move(tree)) {
    for (const Component& component : components) {
        if (!component.facts.import_name.empty()) {
            by_import_name_.emplace(component.facts.import_name, &component);
        }
    }
}

const sources::Imports& ImportResolver::possible_in(const std::string& path) {
    const auto [known, added] = possible_.try_emplace(path);
    if (added && sources::has_imports(syntax_of(path))) {
        known->second = sources::possible_imports_of(syntax_of(path), tree_.read(path).value_or(""));
    }
    return known->second;
}

sources::Imports ImportResolver::in(const std::string& path) const {
    return sources::imports_of(syntax_of(path), tree_.read(path).value_or(""));
}

ImportTargets ImportResolver::resolve(const Component& user, const std::string& path, const std::string& name) const {
    ImportTargets targets;
    const auto is_in = [syntax = syntax_of(path)](sources::Family family) {
        return sources::belongs_to(syntax, family);
    };
    const std::string beside = join_path(parent_of(path), name);
    if (is_in(sources::Family::python)) {
        add_python_module(user, path, name, targets);
    } else if (is_in(sources::Family::c)) {
        for (const std::string& file : followed_by({beside}, paths_by_roots(user, name))) {
            // The build makes `config.h` from `config.h.in`.
            if (add_file(file, targets) || add_file(file + ".in", targets)) {
                break;
            }
        }
    } else if (name.starts_with('.')) {
        add_script(beside, targets);
    } else {
        add_package(user, name, targets);
        for (const std::string& file : is_in(sources::Family::go) ? Strings{} : paths_by_roots(user, name)) {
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
    for (const std::string& start : {stem, path, join_path(path, "index")}) {
        for (const char* extension : {".ts", ".tsx", ".mts", ".cts", "", ".js", ".jsx", ".mjs", ".cjs", ".vue"}) {
            if (is_script(start + extension) && add_file(start + extension, targets)) {
                return;
            }
        }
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
void ImportResolver::add_python_module(const Component& user, const std::string& path, const std::string& name,
                                       ImportTargets& targets) const {
    const std::size_t dots = std::min(name.find_first_not_of('.'), name.size());
    // An absolute name also starts above the file's outermost package, as where Django's manage.py lies.
    std::string_view start = parent_of(path);
    for (std::size_t up = 1; !start.empty() && (dots > 0 ? up < dots : tree_.has(join_path(start, "__init__.py")));
         ++up) {
        start = parent_of(start);
    }
    for (std::string folder : followed_by({std::string(start)}, dots > 0 ? Strings{} : paths_by_roots(user, ""))) {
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
