#pragma once

#include <algorithm>
#include <functional>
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

template <typename Range, typename Value, typename Projection = std::identity>
bool has(const Range& items, const Value& value, Projection projection = {}) {
    return std::ranges::find(items, value, projection) != std::ranges::end(items);
}

/// A pointer to the first item for which `holds` is true, or null.
template <typename Range, typename Predicate>
auto first_that(Range& items, Predicate holds) {
    const auto found = std::ranges::find_if(items, holds);
    return found == std::ranges::end(items) ? nullptr : &*found;
}

template <typename Range, typename Predicate>
auto those_that(const Range& items, Predicate holds) {
    std::vector<std::ranges::range_value_t<Range>> kept;
    std::ranges::copy_if(items, std::back_inserter(kept), holds);
    return kept;
}

template <typename Range, typename Function>
auto mapped(const Range& items, Function function) {
    std::vector<std::remove_cvref_t<std::invoke_result_t<Function, decltype(*items.begin())>>> results;
    std::transform(items.begin(), items.end(), std::back_inserter(results), std::ref(function));
    return results;
}

template <typename Range>
auto addresses_of(const Range& items) {
    return mapped(items, [](const auto& item) { return &item; });
}

/// The map's value for the key, or a default-constructed value if the key is missing.
template <typename Map, typename Key>
const typename Map::mapped_type& value_at(const Map& map, const Key& key) {
    static const typename Map::mapped_type blank{};
    const auto found = map.find(key);
    return found == map.end() ? blank : found->second;
}

/// A map's value for the key, which is computed when first asked for.
template <typename Map, typename Compute>
const typename Map::mapped_type& cached(Map& map, const typename Map::key_type& key, Compute compute) {
    const auto found = map.find(key);
    return (found != map.end() ? found : map.emplace(key, compute()).first)->second;
}

template <typename Item>
void sort_unique(std::vector<Item>& items) {
    if (!std::is_sorted(items.begin(), items.end())) {
        std::sort(items.begin(), items.end());
    }
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace covscope
