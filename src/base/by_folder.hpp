#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "base/paths.hpp"

namespace covscope {

template <typename Value>
using ByFolder = std::map<std::string, Value, std::less<>>;

/// The entry for the nearest folder above `path`, or `end()`.
template <typename Map>
auto nearest_above(Map& by_folder, std::string_view path) {
    while (!path.empty() && path != "/") {
        path = parent_of(path);
        if (const auto found = by_folder.find(path); found != by_folder.end()) {
            return found;
        }
    }
    return by_folder.end();
}

/// The entry for the path itself, else for the nearest folder above it, or `end()`.
template <typename Map>
auto at_or_above(Map& by_folder, std::string_view path) {
    const auto found = by_folder.find(path);
    return found != by_folder.end() ? found : nearest_above(by_folder, path);
}

}  // namespace covscope
