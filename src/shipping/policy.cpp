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
#include "sources/notices.hpp"

namespace covscope::shipping {
namespace {

/// Fixtures and templates may be. The repository's own `tests/Shop.Tests` and `samples/Demo` are meant to build.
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

bool is_named_as_vendored(const std::string& path) {
    return std::ranges::any_of(named_folders(parent_of(path), ""),
                               [](const NamedFolder& one) { return one.row->role == Role::vendored; });
}

/// A package of which nothing is left to judge, such as a workspace's root, is not worth a row.
bool is_bare_package(const Component& component) {
    return info(component.system).defines == SystemInfo::Defines::packages && component.basis != Basis::configured &&
           component.sources.empty() && component.file_roles.empty() && component.left_out.empty();
}

}  // namespace

Policy::Policy(Discovery found, const config::Declarations& declarations, sources::Index& index)
    : discovery_(std::move(found)), index_(index), places_(index.tree()) {
    for (const auto& [manifest, error] : discovery_.broken) {
        if (!may_be_broken_on_purpose(manifest, places_)) {
            throw Error(error);
        }
    }
    Components& components = discovery_.components;
    apply_overrides(declarations, index.tree(), components);
    std::ranges::sort(components, {}, [](const Component& one) { return std::tie(one.manifest, one.name); });
    ImportResolver imports(index.tree(), components);
    for (Component& component : components) {
        sort_candidates(component, places_, imports);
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
    imports_.emplace(index.tree(), components);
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
               needs_measuring(component, path);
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
    // No build system ships a shell script, so nothing could contradict its name.
    if (place && place->role == Role::tool && sources::has_trait(path, sources::Trait::has_no_build_system)) {
        place->basis = Basis::convention;
    }
    return stronger(place, by_header(index_.facts(path)));
}

std::optional<Claim> Policy::foreign_origin(const Component& owner, const std::string& path) {
    const auto generated = by_header(index_.facts(path));
    return generated ? generated : places_.foreign_origin(path, folder_holding(path, owner.facts.folder));
}

bool Policy::needs_measuring(const Component& owner, const std::string& path) {
    const sources::SourceFacts& facts = owner.compiles(path) ? index_.source_facts(path) : index_.facts(path);
    return facts.code != sources::Code::none && !foreign_origin(owner, path);
}

bool Policy::may_have_decided_otherwise(const std::string& path, const std::function<std::string()>& read_old) {
    const Components& components = discovery_.components;
    const Component* exempt =
        first_that(components, [&](const Component& one) { return one.role != Role::shipped && one.compiles(path); });
    if (exempt == nullptr && !sources::has_imports(path) &&
        !sources::has_trait(path, sources::Trait::has_build_directives)) {
        return false;
    }
    const std::string old_text = read_old();
    const std::string text = index_.tree().read(path).value_or("");
    const auto differs = [&](const auto& read) { return read(path, old_text) != read(path, text); };
    const auto holder = [](const std::string&, const std::string& code) { return sources::copyright_holder(code); };
    const auto [package, claim] = value_at(held_, path);
    const bool is_test = claim != nullptr && claim->role == Role::test;
    const bool is_guess =
        (is_test && claim->basis == Basis::guess) || (exempt != nullptr && exempt->basis == Basis::guess);
    if (differs(sources::build_directives) || (is_named_as_vendored(path) && differs(holder)) ||
        ((is_test || exempt != nullptr) && differs(defines_tests)) || (is_guess && differs(defines_benchmarks))) {
        return true;
    }
    const auto lost_an_import = [&](const Component& one) {
        return one.role == Role::shipped && one.compiles(path) && imports_unshipped(one, path, old_text);
    };
    // In Go, it is a test's import that makes a library a helper of tests.
    const bool may_make_helper = is_test && package->system == BuildSystem::go;
    return differs(sources::imports_of) && (is_guess || (may_make_helper && imports_unshipped(*package, path, text)) ||
                                            std::ranges::any_of(components, lost_an_import));
}

bool Policy::imports_unshipped(const Component& owner, const std::string& path, const std::string& text) {
    const auto is_unshipped = [&](const std::string* file) {
        const auto ships_it = [&](const Component& one) {
            return one.role == Role::shipped && one.compiles(*file) && one.condition_on(*file) == nullptr;
        };
        return !ships_it(owner) && std::ranges::none_of(discovery_.components, ships_it);
    };
    return std::ranges::any_of(sources::imports_of(path, text), [&](const sources::Import& import) {
        const ImportTargets targets = imports_->resolve(owner, path, import.name);
        return (targets.package != nullptr && targets.package->role != Role::shipped) ||
               std::ranges::any_of(targets.files, is_unshipped);
    });
}

std::function<bool(const std::string& manifest)> copy_finder(const Tree& tree) {
    return [places = std::make_shared<Places>(tree)](const std::string& manifest) {
        // Some builds write their package's manifest into their output, and generators keep whole projects as
        // resources.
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
