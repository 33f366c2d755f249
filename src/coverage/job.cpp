#include "coverage/job.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "model/systems.hpp"
#include "sources/language.hpp"

namespace covscope::coverage {
namespace {

bool names_language_of(const std::string& selector, const std::string& path) {
    const sources::Language* language = sources::language_of(path);
    return language != nullptr && (iequals(selector, language->name) || iequals(selector, language->family));
}

bool selector_matches(const std::string& selector, const Component& component) {
    return name_matches(selector, component.name, true) || iequals(selector, name_of(component.system)) ||
           lies_in(normal_path(selector), component) ||
           std::ranges::any_of(component.sources, std::bind_front(names_language_of, std::cref(selector)));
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

bool lies_in(const std::string& folder, const Component& component) {
    const Strings& paths = component.sources;
    return is_under(component.manifest, folder) || component.manifest == folder ||
           (!paths.empty() && is_under(paths.front(), folder) && is_under(paths.back(), folder));
}

bool is_prose_or_picture(const std::string& path) {
    return one_of(extension_of(path), {".md", ".rst", ".adoc", ".png", ".jpg", ".gif", ".svg"});
}

bool holds_file(const Component& component, const std::string& path) {
    const bool is_manifest = component.manifest == path && component.system != BuildSystem::declared;
    return is_manifest || component.compiles(path) || std::ranges::binary_search(component.assets, path) ||
           component.file_roles.contains(path) || component.left_out.contains(path);
}

bool Job::selects(const Component& component) const {
    const auto matches = [&](const std::string& selector) { return selector_matches(selector, component); };
    return only_.empty() || cached(selected_, &component, [&] { return std::ranges::any_of(only_, matches); });
}

bool Job::selects_stray(const std::string& path, const Components& components) const {
    const auto is_of_its_family = [family = sources::family_of(path)](const std::string& source) {
        return sources::family_of(source) == family;
    };
    return only_.empty() || std::ranges::any_of(only_, [&](const std::string& selector) {
               const auto builds_such_files = [&](const Component& one) {
                   return iequals(selector, name_of(one.system)) && std::ranges::any_of(one.sources, is_of_its_family);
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
