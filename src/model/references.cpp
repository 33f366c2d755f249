#include "model/references.hpp"

#include <utility>

namespace covscope {

References::References(const Components& components) {
    for (const Component& component : components) {
        add(component);
    }
}

void References::add(const Component& component) {
    by_key_.emplace(component.key(), &component);
}

ComponentKeys References::reached_from(std::vector<const Component*> users) const {
    ComponentKeys reached;
    while (!users.empty()) {
        const Component& user = *users.back();
        users.pop_back();
        for (const std::string& key : user.references) {
            if (const auto used = by_key_.find(key); used != by_key_.end() && reached.insert(key).second) {
                users.push_back(used->second);
            }
        }
    }
    return reached;
}

ComponentKeys References::reached_from(Role role) const {
    std::vector<const Component*> users;
    for (const auto& [key, component] : by_key_) {
        if (component->role == role) {
            users.push_back(component);
        }
    }
    return reached_from(std::move(users));
}

}  // namespace covscope
