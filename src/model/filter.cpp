#include "model/filter.hpp"

#include <set>
#include <utility>

#include "base/lists.hpp"
#include "base/paths.hpp"

namespace covscope {

void FilterSets::add(FilterSet set) {
    if (set.components) {
        for (const std::string& key : *set.components) {
            by_component_[key].push_back(sets_.size());
        }
    } else {
        by_folder_[set.folder].push_back(sets_.size());
    }
    sets_.push_back(std::move(set));
}

FilterChoice FilterSets::about(const Component& component, std::span<const std::string> sources) const {
    std::set<std::string_view> folders{""};
    for (const std::string& source : sources) {
        for (std::string_view folder = parent_of(source); folders.insert(folder).second;) {
            folder = parent_of(folder);
        }
    }
    std::vector<std::size_t> positions;
    const auto take = [&](const Positions& index, std::string_view key) {
        if (const auto found = index.find(key); found != index.end()) {
            append(positions, found->second);
        }
    };
    take(by_component_, component.key());
    for (const std::string_view folder : folders) {
        take(by_folder_, folder);
    }
    sort_unique(positions);
    FilterChoice choice;
    for (const std::size_t position : positions) {
        choice.push_back(&sets_[position]);
    }
    return choice;
}

}  // namespace covscope
