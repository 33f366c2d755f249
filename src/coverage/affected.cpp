#include "coverage/affected.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/by_folder.hpp"
#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "coverage/job.hpp"
#include "model/systems.hpp"
#include "sources/language.hpp"

namespace covscope::coverage {
namespace {

using ComponentsByText = std::multimap<std::string_view, const Component*>;

/// Handles a changed file that belongs to no component. Finds the nearest folder above the file that has a manifest,
/// and adds that folder's components, since their tests may read the file as data. Components in the root folder would
/// match every path, so they are added only if the file is a deleted source.
void add_nearest_holders(const std::string& path, const ComponentsByText& by_folder, bool is_deleted,
                         ComponentKeys& keys) {
    const auto nearest = nearest_above(by_folder, path);
    const std::string_view folder = nearest != by_folder.end() ? nearest->first : "";
    if (folder.empty() ? is_deleted && sources::language_of(path) != nullptr : !is_prose_or_picture(path)) {
        for (auto [entry, last] = by_folder.equal_range(folder); entry != last; ++entry) {
            keys.insert(entry->second->key());
        }
    }
}

/// The changed paths, with both paths of a renamed file. Untracked files are left out, since an install step may have
/// written them.
Strings tracked_paths_of(const Change& change) {
    Strings paths;
    for (const ChangedFile& file : change) {
        append(paths, file.kind == ChangeKind::untracked ? Strings{} : Strings{file.path});
        append(paths, file.kind == ChangeKind::renamed ? Strings{file.old_path} : Strings{});
    }
    return paths;
}

/// Finds this build system's shared settings files and lock files in `paths`, and returns the folders that they apply
/// to.
std::set<std::string_view> configured_folders(BuildSystem system, const Strings& paths) {
    std::set<std::string_view> folders;
    for (const std::string_view glob : split(info(system).shared_files, " ")) {
        for (const std::string& path : paths) {
            const std::string_view folder = contains(glob, "/") ? parent_of(parent_of(path)) : parent_of(path);
            if (name_matches(glob, below(path, folder), true)) {
                folders.insert(folder);
            }
        }
    }
    return folders;
}

bool holds_any(const SharedInput& input, const Strings& paths) {
    const auto compile = [](const std::string& pattern) { return Glob(pattern); };
    const std::vector<Glob> files = mapped(input.files, compile);
    const std::vector<Glob> except = mapped(input.except, compile);
    return std::ranges::any_of(paths, [&](const std::string& path) {
        const auto matches = [&](const Glob& glob) { return glob.matches(path); };
        const auto is_its_folder = [&](const std::string& pattern) { return is_under(path, pattern); };
        return (std::ranges::any_of(files, matches) || std::ranges::any_of(input.files, is_its_folder)) &&
               std::ranges::none_of(except, matches);
    });
}

Strings configured_by(const Change& change, const Components& components, const std::vector<SharedInput>& inputs) {
    const Strings paths = tracked_paths_of(change);
    const auto changed_inputs = those_that(inputs, [&](const SharedInput& input) { return holds_any(input, paths); });
    std::map<BuildSystem, std::set<std::string_view>> folders;
    Strings keys;
    for (const Component& component : components) {
        const auto holds_it = [&](std::string_view folder) { return is_under(component.manifest, folder); };
        const auto& own =
            cached(folders, component.system, [&] { return configured_folders(component.system, paths); });
        if (std::ranges::any_of(own, holds_it) || std::ranges::any_of(changed_inputs, holds_it, &SharedInput::folder)) {
            keys.push_back(component.key());
        }
    }
    return keys;
}

bool is_test_project(const Component& component) {
    return component.role == Role::test && (component.runs_tests || component.facts.has_tests);
}

/// Finds the components that the changed test projects, `tests`, are meant to test. A project must depend directly on
/// the component. In addition, either the project is named after the component (`Db.Tests` for `Db`), or the component
/// has no other tests. The component's dependents are not included, since only the tests have changed.
Strings tested_by(const ComponentKeys& tests, const Components& components, const ComponentsByText& users) {
    Strings keys;
    for (const Component& subject : components) {
        const std::string key = subject.key();
        bool is_used = false;
        bool is_named = false;
        bool has_other_tests = subject.has_tests;
        for (auto [entry, last] = users.equal_range(key); entry != last; ++entry) {
            if (const Component& user = *entry->second; is_test_project(user) && tests.contains(user.key())) {
                is_used = true;
                is_named = is_named || user.name.starts_with(subject.name + ".");
            } else {
                has_other_tests = has_other_tests || is_test_project(user);
            }
        }
        if (subject.required && (is_named || (is_used && !has_other_tests))) {
            keys.push_back(key);
        }
    }
    return keys;
}

}  // namespace

ComponentKeys changed_components(const Change& change, const Components& components) {
    ComponentsByText by_folder;
    for (const Component& component : components) {
        by_folder.emplace(parent_of(component.manifest), &component);
    }
    ComponentKeys keys;
    const auto add = [&](const std::string& path, ChangeKind kind) {
        bool is_held = false;
        for (const Component& component : components) {
            if (holds_file(component, path)) {
                keys.insert(component.key());
                is_held = true;
            }
        }
        if (!is_held && kind != ChangeKind::untracked) {
            add_nearest_holders(path, by_folder, kind == ChangeKind::deleted, keys);
        }
    };
    for (const ChangedFile& file : change) {
        add(file.path, file.kind);
        if (file.kind == ChangeKind::renamed) {
            add(file.old_path, ChangeKind::deleted);
        }
    }
    return keys;
}

ComponentKeys affected_components(const Change& change, const Components& components,
                                  const std::vector<SharedInput>& shared_inputs) {
    ComponentsByText users;
    for (const Component& component : components) {
        for (const Dependency& use : component.facts.uses) {
            users.emplace(use.name, &component);
        }
    }
    const ComponentKeys changed = changed_components(change, components);
    ComponentKeys affected;
    Strings waiting = followed_by({changed.begin(), changed.end()}, configured_by(change, components, shared_inputs));
    while (!waiting.empty()) {
        const auto [key, is_new] = affected.insert(std::move(waiting.back()));
        waiting.pop_back();
        for (auto [user, last] = users.equal_range(*key); is_new && user != last; ++user) {
            waiting.push_back(user->second->key());
        }
    }
    const Strings tested = tested_by(changed, components, users);
    affected.insert(tested.begin(), tested.end());
    return affected;
}

}  // namespace covscope::coverage
