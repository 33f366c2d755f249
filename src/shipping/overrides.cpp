#include <algorithm>

#include <fmt/core.h>

#include "base/glob.hpp"
#include "base/lists.hpp"
#include "shipping/steps.hpp"
#include "sources/language.hpp"

namespace covscope::shipping {
namespace {

/// The files that the patterns match. Each pattern is a file, a folder or a glob. A folder, or a glob that ends in `*`,
/// matches only files in programming languages.
Strings matching_files(const Strings& patterns, const Tree& tree) {
    Strings files;
    for (const std::string& pattern : patterns) {
        const bool is_folder = !tree.under(pattern).empty();
        const bool any_extension = is_folder || pattern.ends_with('*');
        const Glob glob(pattern);
        const auto matches = [&](const std::string& path) {
            return (is_folder || path == pattern || glob.matches(path)) &&
                   (!any_extension || sources::language_of(path) != nullptr);
        };
        append(files, those_that(tree.under(is_folder ? pattern : glob.fixed_folder()), matches));
    }
    sort_unique(files);
    return files;
}

void override_with(const config::Declaration& declaration, const Tree& tree, Component& component,
                   const ErrorHandler& on_error) {
    const std::string where = declaration.where.text();
    Facts& facts = component.facts;
    if (declaration.sources) {
        component.sources = matching_files(*declaration.sources, tree);
        component.conditional.clear();
        component.incomplete.clear();
        facts.has_configured_sources = true;
        if (component.sources.empty()) {
            on_error(Error(Error::Kind::usage, fmt::format("the sources of {} match no file", component.name),
                           "write globs from the repository's root, such as \"src/**/*.c\"", declaration.where));
        }
        std::erase_if(facts.candidates, [&](const Candidate& one) { return component.compiles(one.path); });
        for (Candidate& candidate : facts.candidates) {
            candidate.listing = Listing::omitted;
            candidate.condition = {"not among the sources that " + where + " lists"};
            candidate.claim =
                candidate.claim && candidate.claim->role == Role::shipped ? std::nullopt : candidate.claim;
        }
    }
    const Strings excluded = matching_files(declaration.exclude, tree);
    const auto take_out = [&](const std::string& path) {
        const bool is_excluded = std::ranges::binary_search(excluded, path);
        if (is_excluded) {
            component.file_roles[path] = {Role::none, Basis::configured, "excluded in " + where, declaration.where};
        }
        return is_excluded;
    };
    std::erase_if(component.sources, take_out);
    std::erase_if(facts.candidates, [&](const Candidate& one) { return take_out(one.path); });
    if (declaration.role) {
        std::erase_if(facts.claims, [](const Claim& claim) { return claim.basis == Basis::configured; });
        const std::string set = where.empty() ? "" : (declaration.reason.empty() ? "set in " : "; set in ") + where;
        facts.claims.push_back({*declaration.role, Basis::configured, declaration.reason + set, declaration.where});
    }
}

Error names_nothing(const config::Declaration& declaration, const Components& components) {
    const bool by_name = !declaration.name.empty();
    const std::string& wanted = by_name ? declaration.name : declaration.manifest;
    const auto guess = nearest(wanted, mapped(components, by_name ? &Component::name : &Component::manifest));
    return {Error::Kind::usage,
            fmt::format("no component has the {} {}", by_name ? "name" : "manifest", excerpt(wanted)),
            guess ? "did you mean '" + *guess + "'?"
                  : "`covscope components` lists them; to declare a new one, give it 'name' and 'sources'",
            declaration.where};
}

}  // namespace

void apply_overrides(const config::Declarations& declarations, const Tree& tree, Components& components,
                     const ErrorHandler& on_error) {
    for (const config::Declaration& declaration : declarations) {
        bool found = false;
        for (Component& component : components) {
            if (declaration.is_of(component)) {
                override_with(declaration, tree, component, on_error);
                found = true;
            }
        }
        if (found) {
            continue;
        }
        if (declaration.name.empty() || !declaration.sources) {
            on_error(names_nothing(declaration, components));
            continue;
        }
        components.push_back({.name = declaration.name,
                              .manifest = declaration.manifest.empty() ? declaration.where.path : declaration.manifest,
                              .facts = {.claims = {{Role::shipped, Basis::configured,
                                                    "declared in " + declaration.where.text(), declaration.where}}}});
        override_with(declaration, tree, components.back(), on_error);
    }
}

}  // namespace covscope::shipping
