#include "manifests/native/units.hpp"

#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests::native {
namespace {

Strings own_headers(const Checkout& checkout) {
    return those_that(checkout.tree.files(), [&](const std::string& path) {
        const auto holds_it = [&](const std::string& folder) {
            return folder != checkout.root && is_under(path, below(folder, checkout.root));
        };
        return sources::is_header(path) &&
               (checkout.tree.is_tracked(path) || std::ranges::none_of(checkout.build_folders, holds_it));
    });
}

}  // namespace

Units units_of(const Model& model, const Checkout& checkout) {
    Units units = merge_targets(model);
    note_facts(units, model.project_name);
    Components targets = mapped(units, &Unit::component);
    resolve_uses(targets);
    const std::vector<bool> ships = checkout.which_ship(std::move(targets));
    for (std::size_t i = 0; i < units.size(); ++i) {
        units[i].ships = ships[i];
    }
    assign_headers(own_headers(checkout), model, units);
    return units;
}

void add_units(const Units& units, Discovery& discovery) {
    std::map<std::string, const Component*> object_libraries;
    for (const auto& [target, component, ships] : units) {
        for (const std::string& alias : target.kind == Kind::objects && ships ? component.facts.aliases : Strings{}) {
            object_libraries[alias] = &component;
        }
    }
    for (const auto& [target, component, ships] : units) {
        Component& added = discovery.components.emplace_back(component);
        for (const Dependency& use : component.facts.uses) {
            if (const Component* objects = value_at(object_libraries, use.name);
                objects != nullptr && ships && target.kind != Kind::objects) {
                append(added.sources, objects->sources);
                added.conditional.insert(objects->conditional.begin(), objects->conditional.end());
            }
        }
    }
}

}  // namespace covscope::manifests::native
