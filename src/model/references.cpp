#include "model/references.hpp"

#include "base/lists.hpp"

namespace covscope {

References::References(const Components& components) {
    for (const Component& component : components) {
        by_key_.emplace(component.key(), &component);
    }
}

ComponentKeys References::reached_from(std::vector<const Component*> users) const {
    ComponentKeys reached;
    while (!users.empty()) {
        const Component& user = *users.back();
        users.pop_back();
        for (const std::string& key : user.references) {
            if (by_key_.contains(key) && reached.insert(key).second) {
                users.push_back(&at(key));
            }
        }
    }
    return reached;
}

ComponentKeys References::reached_from(Role role) const {
    const auto all = mapped(by_key_, [](const auto& entry) { return entry.second; });
    return reached_from(those_that(all, [&](const Component* one) { return one->role == role; }));
}

}  // namespace covscope
