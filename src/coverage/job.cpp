#include "coverage/job.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "base/by_folder.hpp"
#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "model/systems.hpp"
#include "sources/language.hpp"

namespace covscope::coverage {
namespace {

using ComponentsByFolder = std::multimap<std::string_view, const Component*>;

bool names_language_of(const std::string& selector, const std::string& path) {
    const sources::Language* language = sources::language_of(path);
    return language != nullptr && (iequals(selector, language->name) || iequals(selector, language->family));
}

/// One manifest may define targets in several folders, so where the sources lie counts too.
bool lies_in(const std::string& folder, const Component& component) {
    const Strings& paths = component.sources;
    return is_under(component.manifest, folder) || component.manifest == folder ||
           (!paths.empty() && is_under(paths.front(), folder) && is_under(paths.back(), folder));
}

bool selector_matches(const std::string& selector, const Component& component) {
    return name_matches(selector, component.name, true) || iequals(selector, name_of(component.system)) ||
           lies_in(normal_path(selector), component) ||
           (!component.sources.empty() && names_language_of(selector, component.sources.front()));
}

bool configures(const std::string& path, const Component& component) {
    return is_under(component.manifest, parent_of(path)) &&
           std::ranges::any_of(split(info(component.system).shared_files, " "),
                               [&](std::string_view glob) { return name_matches(glob, file_name(path), true); });
}

/// Data in a package's folder may be what its tests read. The root holds everything, so there only code counts.
void add_nearest_holders(const std::string& path, const ComponentsByFolder& by_folder, bool is_deleted, Strings& keys) {
    const auto nearest = nearest_above(by_folder, path);
    const std::string_view folder = nearest != by_folder.end() ? nearest->first : "";
    if (folder.empty() ? is_deleted && sources::language_of(path) != nullptr : !is_prose_or_picture(path)) {
        for (auto [entry, last] = by_folder.equal_range(folder); entry != last; ++entry) {
            keys.push_back(entry->second->key());
        }
    }
}

Strings touched_by(const Change& change, const Components& components) {
    ComponentsByFolder by_folder;
    for (const Component& component : components) {
        by_folder.emplace(parent_of(component.manifest), &component);
    }
    Strings keys;
    const auto add = [&](const std::string& path, bool is_deleted, bool is_tracked) {
        const std::size_t before = keys.size();
        const bool may_configure = is_tracked && !is_prose_or_picture(path) && sources::language_of(path) == nullptr;
        for (const Component& component : components) {
            if (holds_file(component, path) ||
                ((may_configure || parent_of(path).empty()) && configures(path, component))) {
                keys.push_back(component.key());
            }
        }
        if (keys.size() == before && is_tracked) {
            add_nearest_holders(path, by_folder, is_deleted, keys);
        }
    };
    for (const ChangedFile& file : change) {
        add(file.path, file.kind == ChangeKind::deleted, file.kind != ChangeKind::untracked);
        if (file.kind == ChangeKind::renamed) {
            add(file.old_path, true, true);
        }
    }
    return keys;
}

std::string likely_selector(const std::string& selector, const Components& components) {
    Strings known;
    for (const Component& component : components) {
        append(known,
               {component.name, std::string(name_of(component.system)), std::string(parent_of(component.manifest))});
    }
    return nearest(selector, known).value_or("");
}

}  // namespace

bool is_prose_or_picture(const std::string& path) {
    return one_of(extension_of(path), {".md", ".rst", ".adoc", ".png", ".jpg", ".gif", ".svg", ""});
}

bool holds_file(const Component& component, const std::string& path) {
    const bool is_manifest = component.manifest == path && component.system != BuildSystem::declared;
    return is_manifest || component.compiles(path) || std::ranges::binary_search(component.assets, path) ||
           component.file_roles.contains(path) || component.left_out.contains(path);
}

void Job::narrow_to(const Change& change, const Components& components) {
    std::multimap<std::string_view, const Component*> users;
    for (const Component& component : components) {
        for (const Dependency& use : component.facts.uses) {
            users.emplace(use.name, &component);
        }
    }
    affected_.emplace();
    for (Strings waiting = touched_by(change, components); !waiting.empty();) {
        const auto [key, is_new] = affected_->insert(std::move(waiting.back()));
        waiting.pop_back();
        for (auto [user, last] = users.equal_range(*key); is_new && user != last; ++user) {
            waiting.push_back(user->second->key());
        }
    }
}

bool Job::selects(const Component& component) const {
    return only_.empty() ||
           std::ranges::any_of(only_, [&](const std::string& one) { return selector_matches(one, component); });
}

bool Job::selects_stray(const std::string& path, const Components& components) const {
    return only_.empty() || std::ranges::any_of(only_, [&](const std::string& selector) {
               const auto builds_such_files = [&](const Component& one) {
                   return iequals(selector, name_of(one.system)) && !one.sources.empty() &&
                          sources::family_of(one.sources.front()) == sources::family_of(path);
               };
               return is_under(path, normal_path(selector)) || names_language_of(selector, path) ||
                      std::ranges::any_of(components, builds_such_files);
           });
}

std::vector<UnmatchedSelector> Job::unmatched_selectors(const Components& components) const {
    std::vector<UnmatchedSelector> unmatched;
    for (const std::string& selector : only_) {
        if (selector.empty() ||
            std::ranges::none_of(components, [&](const auto& one) { return selector_matches(selector, one); })) {
            unmatched.push_back({selector, likely_selector(selector, components)});
        }
    }
    return unmatched;
}

void Job::summarise(const Components& components, Result& result) const {
    if (!is_partial()) {
        return;
    }
    Strings left_out;
    for (const Component& component : components) {
        if (component.required && !covers(component)) {
            left_out.push_back(component.name);
        }
    }
    const auto required = static_cast<std::size_t>(std::ranges::count(components, true, &Component::required));
    result.counts.emplace_back("left_out", left_out.size());
    result.summary.push_back(fmt::format("{} left out {} of {}{}{}",
                                         !is_narrowed()    ? "--only"
                                         : has_selectors() ? "--only and --affected"
                                                           : "--affected",
                                         left_out.size(), counted(required, "required component"),
                                         left_out.empty() ? "" : ": ", listed(left_out)));
}

}  // namespace covscope::coverage
