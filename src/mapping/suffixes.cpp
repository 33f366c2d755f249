#include "mapping/suffixes.hpp"

#include <algorithm>

namespace covscope::mapping {
namespace {

/// Every segment of the result ends with a slash, so a prefix of it is a run of whole segments.
std::string reversed_key(std::string_view path) {
    std::string key = lower(path);
    std::reverse(key.begin(), key.end());
    return key + '/';
}

}  // namespace

Suffixes::Group Suffixes::closest(std::string_view path) {
    if (sorted_.empty()) {
        for (const std::string& file : tree_.files()) {
            sorted_.push_back({reversed_key(file), &file});
        }
        std::ranges::stable_sort(sorted_, {}, &Entry::reversed);
    }
    const std::string key = reversed_key(path);
    Group best;
    std::span<const Entry> range = sorted_;
    for (std::size_t slash = key.find('/'); slash != std::string::npos; slash = key.find('/', slash + 1)) {
        const std::string_view prefix = std::string_view(key).substr(0, slash + 1);
        const auto start_of = [&](const Entry& entry) { return std::string_view(entry.reversed).substr(0, slash + 1); };
        range = {std::ranges::lower_bound(range, prefix, {}, start_of),
                 std::ranges::upper_bound(range, prefix, {}, start_of)};
        if (range.empty()) {
            break;
        }
        best = {range, best.segments + 1};
    }
    return best;
}

}  // namespace covscope::mapping
