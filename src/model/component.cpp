#include "covscope/model/component.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace covscope {
namespace {

constexpr std::array<std::string_view, 7> role_names{"shipped", "test",   "benchmark", "sample",
                                                     "tool",    "shadow", "none"};

}  // namespace

std::string assembly_key(std::string_view name) {
    std::string key = lower(name.substr(name.find_last_of("/\\") + 1));
    key.resize(key.size() - (key.ends_with(".dll") || key.ends_with(".exe") ? 4 : 0));
    return key;
}

std::string_view name_of(Role role) {
    return role_names[static_cast<std::size_t>(role)];
}

std::string_view name_of(BuildSystem system) {
    constexpr std::array names{"msbuild", "cmake", "cargo", "npm", "maven", "gradle", "go", "python", "declared"};
    return names[static_cast<std::size_t>(system)];
}

std::optional<Role> role_named(std::string_view name) {
    const auto* found = std::ranges::find(role_names, name);
    return found == role_names.end() ? std::nullopt : std::optional(static_cast<Role>(found - role_names.begin()));
}

}  // namespace covscope
