#include "config/components.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "base/paths.hpp"
#include "sources/language.hpp"

namespace covscope::config {
namespace {

/// A pattern is a file, a folder or a glob. One that names no extension takes only programming languages.
Strings matching_files(const Strings& patterns, const Tree& tree) {
    Strings files;
    for (const std::string& pattern : patterns) {
        const bool is_folder = !tree.under(pattern).empty();
        const bool any_extension = is_folder || pattern.ends_with('*');
        const Glob glob(pattern);
        for (const std::string& path : tree.under(is_folder ? pattern : glob.fixed_folder())) {
            if ((is_folder || path == pattern || glob.matches(path)) &&
                (!any_extension || sources::language_of(path) != nullptr)) {
                files.push_back(path);
            }
        }
    }
    sort_unique(files);
    return files;
}

void override_with(const Declaration& declaration, const Tree& tree, Component& component) {
    const std::string where = declaration.where.text();
    if (declaration.sources) {
        component.sources = matching_files(*declaration.sources, tree);
        component.conditional.clear();
        component.incomplete.clear();
        if (component.sources.empty()) {
            throw Error(Error::Kind::usage, fmt::format("the sources of {} match no file", component.name),
                        "write globs from the repository's root, such as \"src/**/*.c\"", declaration.where);
        }
        if (component.role == Role::none && !component.role_configured) {
            component.role = Role::shipped;
            component.reason = "given sources in " + where;
        }
    }
    const Strings excluded = matching_files(declaration.exclude, tree);
    for (const std::string& path : component.sources) {
        if (std::ranges::binary_search(excluded, path)) {
            component.unshipped[path] = "excluded in " + where;
        }
    }
    std::erase_if(component.sources,
                  [&](const std::string& path) { return std::ranges::binary_search(excluded, path); });
    if (declaration.role) {
        component.role = *declaration.role;
        component.reason = (declaration.reason.empty() ? "set" : declaration.reason + "; set") + " in " + where;
        component.role_configured = true;
        component.weakly_exempt = false;
    }
}

Error names_nothing(const Declaration& declaration, const Components& components) {
    const bool by_name = !declaration.name.empty();
    const std::string& wanted = by_name ? declaration.name : declaration.manifest;
    Strings known;
    for (const Component& component : components) {
        known.push_back(by_name ? component.name : component.manifest);
    }
    const auto guess = nearest(wanted, known);
    return {Error::Kind::usage,
            fmt::format("no component has the {} {}", by_name ? "name" : "manifest", excerpt(wanted)),
            guess ? "did you mean '" + *guess + "'?"
                  : "`covscope components` lists them; to declare a new one, give it 'name' and 'sources'",
            declaration.where};
}

}  // namespace

void apply(const std::vector<Declaration>& declarations, const Tree& tree, Components& components) {
    for (const Declaration& declaration : declarations) {
        bool found = false;
        for (Component& component : components) {
            if ((declaration.name.empty() || iequals(declaration.name, component.name)) &&
                (declaration.manifest.empty() || declaration.manifest == component.manifest)) {
                override_with(declaration, tree, component);
                found = true;
            }
        }
        if (found) {
            continue;
        }
        if (declaration.name.empty() || !declaration.sources) {
            throw names_nothing(declaration, components);
        }
        components.push_back({.name = declaration.name,
                              .manifest = declaration.manifest.empty() ? declaration.where.path : declaration.manifest,
                              .reason = "declared in " + declaration.where.text()});
        override_with(declaration, tree, components.back());
    }
}

}  // namespace covscope::config
