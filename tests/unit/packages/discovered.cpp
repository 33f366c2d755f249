#include "unit/packages/discovered.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "manifests/requirement.hpp"
#include "support/memory.hpp"

namespace covscope::testing {

Discovered::Discovered(std::map<std::string, std::string> files) {
    sources::Index index(tree_of(std::move(files)));
    discovery_ = manifests::discover({.tree = index.tree(), .root = "/shop"});
    manifests::settle_requirements(discovery_.components, index);
}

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
        roles.push_back(
            fmt::format("{} {}{}", component.name, name_of(component.role), component.weakly_exempt ? "?" : ""));
    }
    std::ranges::sort(roles);
    return roles;
}

std::string Discovered::fate(const std::string& path) const {
    std::string fate = "unowned";
    for (const Component& component : discovery_.components) {
        if (std::ranges::count(component.sources, path) > 0) {
            return component.conditional.contains(path) ? "conditional" : "ships";
        }
        fate = component.unshipped.contains(path) ? "unshipped" : fate;
        fate = component.left_out.contains(path) ? "left out" : fate;
    }
    return fate;
}

std::string discovery_error(std::map<std::string, std::string> files) {
    return error_of([&] { const Discovered discovered(std::move(files)); });
}

void expect_fates(std::map<std::string, std::string> manifests, const std::map<std::string, std::string>& fates) {
    for (const auto& entry : fates) {
        manifests.emplace(entry.first, "");
    }
    const Discovered found(std::move(manifests));
    for (const auto& [path, fate] : fates) {
        EXPECT_EQ(found.fate(path), fate) << path;
    }
}

}  // namespace covscope::testing
