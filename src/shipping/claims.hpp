#pragma once

#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "model/component.hpp"
#include "shipping/names.hpp"
#include "shipping/places.hpp"

namespace covscope::shipping {

/// What a component's manifest, packages, folder and name claim, before any other component is looked at.
class OwnClaims {
public:
    OwnClaims(const Components& components, Places& places);

    std::vector<Claim> of(const Component& component);
    /// By its folder, or by its own sources where it shares that with others.
    std::optional<Claim> by_place(const Component& component);
    /// Why it would pass for a helper of tests or a tool's settings if nothing shipped used it, or "".
    std::string helper_sign(const Component& component) const;
    /// Whether it is named as a linter's or formatter's settings are, and is not published.
    bool is_tool_settings(const Component& component) const;

private:
    /// A word of its name or path, less the product's own, that `accepts`: "the word 'demo' in its name".
    std::optional<std::pair<std::string, std::string>> find_word(const Component& component,
                                                                 bool (*accepts)(std::string_view)) const;
    std::optional<Claim> by_sources(const Component& component);
    std::optional<Claim> by_packages(const Component& component);
    std::optional<Claim> by_test_driver(const Component& component) const;
    std::optional<Claim> by_words(const Component& component) const;
    std::optional<Claim> by_publisher(const Component& component);

    struct Siblings {
        NameWords in_names;
        NameWords in_folders;
        /// Those in which a folder is top-level.
        std::set<std::string_view> folders;
        std::size_t count = 0;
    };

    Places& places_;
    /// Each build system's components are named among themselves.
    std::map<BuildSystem, Siblings> siblings_;
};

/// Whether the dependency is one that the product needs, and not only its tests or its build.
bool is_for_run_time(const Dependency& dependency);
/// A project is known by its file's name, and a package by its own, less a scope or the front of an import path.
std::string_view short_name(const Component& component);

}  // namespace covscope::shipping
