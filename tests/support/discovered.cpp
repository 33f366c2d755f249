#include "support/discovered.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "support/memory.hpp"

namespace covscope::testing {

Discovered::Discovered(std::map<std::string, std::string> files)
    : revision_(tree_of(std::move(files)), "/shop", {}, {}), discovery_(revision_.policy().discovery()) {}

const Component& Discovered::operator[](const std::string& name) const {
    const auto found = std::ranges::find(discovery_.components, name, &Component::name);
    if (found == discovery_.components.end()) {
        throw std::out_of_range("no component " + name + " among " + join(roles(), ", "));
    }
    return *found;
}

Strings Discovered::roles() const {
    Strings roles;
    for (const Component& component : discovery_.components) {
        roles.push_back(fmt::format("{} {}{}", component.name, name_of(component.role),
                                    component.basis == Basis::guess && component.role != Role::shipped ? "?" : ""));
    }
    std::ranges::sort(roles);
    return roles;
}

std::string Discovered::standing(const std::string& path) const {
    std::string standing = "unowned";
    for (const Component& component : discovery_.components) {
        if (component.compiles(path) && component.role == Role::shipped) {
            return revision_.policy().foreign_origin(component, path) ? "unshipped"
                   : component.condition_on(path) != nullptr          ? "conditional"
                                                                      : "ships";
        }
        standing = component.compiles(path) ? (component.basis == Basis::guess ? "unshipped?" : "unshipped") : standing;
        standing = component.left_out.contains(path) ? "left out" : standing;
    }
    const auto claim = standing.starts_with("unshipped") ? std::nullopt : revision_.policy().exemption_of(path);
    return !claim ? standing : claim->basis == Basis::guess ? "unshipped?" : "unshipped";
}

std::string discovery_error(std::map<std::string, std::string> files) {
    return error_of([&] { const Discovered discovered(std::move(files)); });
}

void expect_standings(std::map<std::string, std::string> manifests,
                      const std::map<std::string, std::string>& standings) {
    for (const auto& entry : standings) {
        manifests.emplace(entry.first, "");
    }
    const Discovered found(std::move(manifests));
    for (const auto& [path, standing] : standings) {
        EXPECT_EQ(found.standing(path), standing) << path;
    }
}

}  // namespace covscope::testing
