#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "model/component.hpp"

namespace covscope {

/// Values of `Component::key()`.
using ComponentKeys = std::unordered_set<std::string>;

/// Follows references between components. The components must outlive this object.
class References {
public:
    explicit References(const Components& components);

    const Component& at(const std::string& key) const { return *by_key_.at(key); }

    /// The components that `users` reference, directly or indirectly.
    ComponentKeys reached_from(std::vector<const Component*> users) const;
    /// The components that are referenced, directly or indirectly, by any component that currently has this role.
    ComponentKeys reached_from(Role role) const;

private:
    std::unordered_map<std::string, const Component*> by_key_;
};

}  // namespace covscope
