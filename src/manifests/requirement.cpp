#include "covscope/manifests/requirement.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <vector>

namespace covscope::manifests {
namespace {

void ship_references(Components& components) {
    std::unordered_map<std::string, Component*> by_key;
    std::vector<const Component*> waiting;
    for (Component& component : components) {
        by_key.emplace(component.key(), &component);
        if (component.role == Role::shipped) {
            waiting.push_back(&component);
        }
    }
    for (std::size_t i = 0; i < waiting.size(); ++i) {
        const Component& user = *waiting[i];
        for (const std::string& key : user.references) {
            const auto found = by_key.find(key);
            Component* used = found == by_key.end() ? nullptr : found->second;
            if (used != nullptr && used->role != Role::shipped && used->role != Role::none && !used->role_configured) {
                used->role = Role::shipped;
                used->reason = user.name + " ships and references it";
                used->weakly_exempt = false;
                waiting.push_back(used);
            }
        }
    }
}

bool may_hold_code(const Component& component, sources::Index& index) {
    const auto counts = [](const sources::SourceFacts& facts) {
        return facts.code != sources::Code::none && !facts.generated;
    };
    return std::ranges::any_of(component.sources,
                               [&](const std::string& path) { return counts(index.source_facts(path)); }) ||
           std::ranges::any_of(component.assets, [&](const std::string& path) { return counts(index.facts(path)); });
}

}  // namespace

void settle_requirements(Components& components, sources::Index& index) {
    std::ranges::sort(components, {}, [](const Component& c) { return std::tie(c.manifest, c.name); });
    ship_references(components);
    for (Component& component : components) {
        component.required = component.role == Role::shipped && may_hold_code(component, index);
    }
}

}  // namespace covscope::manifests
