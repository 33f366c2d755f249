#include "model/component.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace covscope {
namespace {

constexpr std::array<std::string_view, 9> role_names{"shipped", "test", "benchmark", "sample",   "tool",
                                                     "shadow",  "none", "vendored",  "generated"};

}  // namespace

bool Component::compiles(std::string_view path) const {
    return std::binary_search(sources.begin(), sources.end(), path);
}

const Condition* Component::condition_on(std::string_view path) const {
    const auto found = conditional.find(path);
    return found == conditional.end() || (found->second.surely & platforms) != 0 ? nullptr : &found->second;
}

std::string assembly_key(std::string_view name) {
    std::string key = lower(name.substr(name.find_last_of("/\\") + 1));
    key.resize(key.size() - (key.ends_with(".dll") || key.ends_with(".exe") ? 4 : 0));
    return key;
}

ComponentRow row_for(const Component& component) {
    // Razor and XAML files count as source files, since coverage reports list them. `.resx` resources do not count,
    // since reports never list them.
    const auto markup = std::ranges::count_if(component.assets, [&](const std::string& path) {
        return !path.ends_with(".resx") && !component.compiles(path);
    });
    return {.name = component.name,
            .manifest = component.manifest,
            .system = component.system,
            .role = component.role,
            .basis = component.basis,
            .reason = component.reason,
            .required = component.required,
            .complete = component.incomplete.empty(),
            .files = component.sources.size() + static_cast<std::size_t>(markup)};
}

std::string_view name_of(Role role) {
    return role_names[static_cast<std::size_t>(role)];
}

std::string_view name_of(Basis basis) {
    return std::array{"default", "guess", "convention", "manifest", "configured"}[static_cast<std::size_t>(basis)];
}

std::optional<Role> role_named(std::string_view name) {
    const auto role = static_cast<Role>(std::ranges::find(role_names, name) - role_names.begin());
    return role <= Role::none ? std::optional(role) : std::nullopt;
}

}  // namespace covscope
