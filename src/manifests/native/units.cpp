#include "manifests/native/units.hpp"

#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "base/paths.hpp"

namespace covscope::manifests::native {
namespace {

Strings own_headers(const Checkout& checkout) {
    Strings headers;
    for (const std::string& path : checkout.tree.files()) {
        const auto holds_it = [&](const std::string& folder) {
            return folder != checkout.root && is_under(path, below(folder, checkout.root));
        };
        if (sources::is_header(path) &&
            (checkout.tree.is_tracked(path) || std::ranges::none_of(checkout.build_folders, holds_it))) {
            headers.push_back(path);
        }
    }
    return headers;
}

void share_objects(Units& units) {
    std::map<std::string, const Unit*> object_libraries;
    for (const Unit& unit : units) {
        if (unit.target.kind == Kind::objects && unit.ships) {
            object_libraries[unit.component.key()] = &unit;
        }
    }
    for (Unit& unit : units) {
        for (const Dependency& use : unit.component.facts.uses) {
            const auto used = object_libraries.find(use.name);
            if (used != object_libraries.end() && unit.ships && unit.target.kind != Kind::objects) {
                const Component& objects = used->second->component;
                append(unit.component.sources, objects.sources);
                unit.component.conditional.insert(objects.conditional.begin(), objects.conditional.end());
            }
        }
    }
}

}  // namespace

Units units_of(const Model& model, const Checkout& checkout) {
    Units units = merge_targets(model);
    note_facts(units, model.project_name);
    Components targets;
    std::ranges::transform(units, std::back_inserter(targets), &Unit::component);
    const std::vector<bool> ships = checkout.which_ship(std::move(targets));
    for (std::size_t i = 0; i < units.size(); ++i) {
        units[i].ships = ships[i];
    }
    assign_headers(own_headers(checkout), model, units);
    return units;
}

void add_units(Units units, Discovery& discovery) {
    share_objects(units);
    for (Unit& unit : units) {
        discovery.components.push_back(std::move(unit.component));
    }
}

}  // namespace covscope::manifests::native
