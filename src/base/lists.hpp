#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

namespace covscope {

template <typename Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

template <typename Item>
void append(std::vector<Item>& items, std::vector<Item>&& more) {
    if (items.empty()) {
        items = std::move(more);
    } else {
        items.insert(items.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
    }
}

template <typename Item>
std::vector<Item> followed_by(std::vector<Item> items, const std::vector<Item>& more) {
    append(items, more);
    return items;
}

template <typename Item>
void sort_unique(std::vector<Item>& items) {
    if (!std::is_sorted(items.begin(), items.end())) {
        std::sort(items.begin(), items.end());
    }
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace covscope
