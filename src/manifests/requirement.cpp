#include "manifests/requirement.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "manifests/conventions.hpp"
#include "manifests/readers.hpp"

namespace covscope::manifests {
namespace {

/// A project that compiles nothing stays as it is, but what it references ships with its user.
void ship_references(Components& components) {
    std::unordered_map<std::string, Component*> unreached;
    std::vector<const Component*> users;
    for (Component& component : components) {
        if (component.role == Role::shipped) {
            users.push_back(&component);
        } else if (!component.role_configured && (component.role != Role::none || component.sources.empty())) {
            unreached.emplace(component.key(), &component);
        }
    }
    for (std::size_t i = 0; i < users.size(); ++i) {
        const Component& user = *users[i];
        for (const std::string& key : user.references) {
            if (const auto entry = unreached.extract(key)) {
                Component& used = *entry.mapped();
                if (used.role != Role::none) {
                    make_shipped(used, user.name + " ships and references it");
                }
                users.push_back(&used);
            }
        }
    }
}

bool may_hold_code(const Component& component, sources::Index& index) {
    const auto source_counts = [&](const std::string& path) {
        const auto condition = component.conditional.find(path);
        const bool elsewhere = condition != component.conditional.end() && condition->second.elsewhere;
        return !elsewhere && index.source_facts(path).may_need_measuring();
    };
    return std::ranges::any_of(component.sources, source_counts) ||
           std::ranges::any_of(component.assets,
                               [&](const std::string& path) { return index.facts(path).may_need_measuring(); });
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
