#include "shipping/policy.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "base/paths.hpp"
#include "model/systems.hpp"
#include "shipping/folders.hpp"
#include "shipping/steps.hpp"
#include "sources/language.hpp"

namespace covscope::shipping {
namespace {

/// Whether the manifest belongs to a fixture or a template, and so may be invalid on purpose. The repository's own
/// tests and samples, such as `tests/Shop.Tests` and `samples/Demo`, are meant to build and do not count.
bool may_be_broken_on_purpose(const std::string& manifest, Places& places) {
    const std::string_view folder = parent_of(manifest);
    const auto place = places.of_component(folder, "");
    if (std::ranges::any_of(segments_of(folder), is_template_folder) || is_fixture_folder(folder) ||
        contains(manifest, "{{")) {
        return true;
    }
    if (!place || place->role == Role::tool || place->role == Role::benchmark) {
        return false;
    }
    const bool is_suite = place->role == Role::test && stem_of(manifest).ends_with("Tests");
    return segments_of(folder).size() > 2 || !(is_suite || place->role == Role::sample);
}

std::optional<Claim> by_header(const sources::SourceFacts& facts) {
    return facts.generated ? std::optional(Claim{Role::generated, Basis::convention, "generated code"}) : std::nullopt;
}

/// Removes the files of a package with a broken manifest from the enclosing package. The manifest readers put them
/// there because they could not read the inner package.
void withdraw_files_of(const std::string& broken_manifest, Components& components) {
    const std::string_view folder = parent_of(broken_manifest);
    const auto is_inside = [&](const std::string& path) { return is_under(path, folder); };
    for (Component& component : components) {
        if (info(component.system).defines == SystemInfo::Defines::packages && !is_inside(component.manifest) &&
            is_under(folder, parent_of(component.manifest))) {
            std::erase_if(component.sources, is_inside);
            std::erase_if(component.facts.candidates, [&](const Candidate& one) { return is_inside(one.path); });
        }
    }
}

/// Whether the package has no files left to judge, as with a workspace's root. Such a package is not listed.
bool is_bare_package(const Component& component) {
    return info(component.system).defines == SystemInfo::Defines::packages && component.basis != Basis::configured &&
           component.sources.empty() && component.file_roles.empty() && component.left_out.empty();
}

/// The first source of each shipped component. These are worth scanning ahead, since one source with code is enough to
/// show that its component must be measured.
std::vector<const std::string*> first_shipped_sources(const Components& components) {
    std::vector<const std::string*> paths;
    for (const Component& component : components) {
        if (component.role == Role::shipped && !component.sources.empty()) {
            paths.push_back(&component.sources.front());
        }
    }
    return paths;
}

}  // namespace

Policy::Policy(Discovery found, const config::Declarations& declarations, sources::Index& index,
               const ErrorHandler& on_error)
    : discovery_(std::move(found)), index_(index), places_(index.tree()) {
    Components& components = discovery_.components;
    for (const auto& [manifest, error] : discovery_.broken) {
        if (!may_be_broken_on_purpose(manifest, places_)) {
            on_error(error);
            withdraw_files_of(manifest, components);
        }
    }
    apply_overrides(declarations, index.tree(), components, on_error);
    std::ranges::sort(components, {}, [](const Component& one) { return std::tie(one.manifest, one.name); });
    ImportResolver imports(index.tree(), components);
    for (const Component& component : components) {
        places_.note_routes(component.facts);
    }
    for (Component& component : components) {
        sort_candidates(component, places_);
    }
    assign_roles(components, places_);
    ship_what_is_used(components, places_, &imports);
    assign_last_roles(components);
    std::erase_if(components, is_bare_package);
    std::erase_if(discovery_.gaps, [&](const Gap& gap) {
        const auto is_sample_around = [&](const Component& one) {
            return one.role == Role::sample && !one.facts.folder.empty() && is_under(gap.where.path, one.facts.folder);
        };
        const auto place = places_.of_component(parent_of(gap.where.path), "");
        return (place && place->role != Role::tool) || std::ranges::any_of(components, is_sample_around);
    });
    index.scan_ahead(first_shipped_sources(components));
    for (Component& component : components) {
        settle_requirement(component);
        for (const auto& file : component.left_out) {
            held_.try_emplace(file.first, &component, nullptr);
        }
        for (const auto& [path, claim] : component.file_roles) {
            if (auto& kept = held_[path]; kept.second == nullptr || claim.basis > kept.second->basis) {
                kept = {&component, &claim};
            }
        }
    }
}

void Policy::set_platforms(const std::map<BuildSystem, Platforms>& platforms) {
    for (Component& component : discovery_.components) {
        const auto found = platforms.find(component.system);
        if (found != platforms.end() && std::exchange(component.platforms, found->second) != found->second) {
            settle_requirement(component);
        }
    }
}

void Policy::settle_requirement(Component& component) {
    const auto counts = [&](const std::string& path) {
        return (value_at(component.conditional, path).possibly & component.platforms) != 0 &&
               needs_measuring(component, path) && !index_.facts(path).only_auto_properties;
    };
    component.required = component.role == Role::shipped && (std::ranges::any_of(component.sources, counts) ||
                                                             std::ranges::any_of(component.assets, counts));
}

std::optional<Claim> Policy::exemption_of(const std::string& path) {
    const auto [holder, claim] = value_at(held_, path);
    if (claim != nullptr) {
        return claim->role == Role::shipped ? std::nullopt : std::optional(*claim);
    }
    if (holder != nullptr && holder->role != Role::shipped && holder->role != Role::none) {
        return Claim{holder->role, holder->basis,
                     fmt::format("in the folder of {}, which has the role {}", holder->name, name_of(holder->role))};
    }
    auto place = places_.of_file(path, "");
    // If a shell script's path suggests that it is a tool, treat that as more than a guess. No build system covers
    // shell scripts, so no manifest could contradict the path.
    if (place && place->role == Role::tool && sources::has_trait(path, sources::Trait::has_no_build_system)) {
        place->basis = Basis::convention;
    }
    return stronger(place, by_header(index_.facts(path)));
}

std::optional<Claim> Policy::foreign_origin(const Component& owner, const std::string& path) {
    const auto generated = by_header(index_.facts(path));
    return generated ? generated : foreign_place(owner, path);
}

std::optional<Claim> Policy::foreign_place(const Component& owner, const std::string& path) {
    return places_.foreign_origin(path, folder_holding(path, owner.facts.folder));
}

bool Policy::needs_measuring(const Component& owner, const std::string& path) {
    const sources::SourceFacts& facts = owner.compiles(path) ? index_.source_facts(path) : index_.facts(path);
    return facts.code != sources::Code::none && !foreign_origin(owner, path);
}

std::function<bool(const std::string& manifest)> copy_finder(const Tree& tree) {
    return [places = std::make_shared<Places>(tree)](const std::string& manifest) {
        // A manifest is a copy if it is vendored, if a build wrote it into its output folder, or if it is in a project
        // template that a generator keeps as a resource.
        const std::string_view folder = parent_of(manifest);
        return contains("/" + manifest, "/src/main/resources/") || is_foreign(places->of_component(folder, "")) ||
               (places->tree().has(join_path(parent_of(folder), file_name(manifest))) &&
                is_foreign(places->of_component(folder, parent_of(folder))));
    };
}

std::vector<bool> which_ship(const Tree& tree, Components components) {
    Places places(tree);
    assign_roles(components, places);
    ship_what_is_used(components, places, nullptr);
    return mapped(components, [](const Component& one) { return one.role == Role::shipped; });
}

}  // namespace covscope::shipping
