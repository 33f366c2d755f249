#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace covscope::changes {

/// An index into each of two lists.
struct IndexPair {
    std::size_t before = 0;
    std::size_t now = 0;
};

/// The index pairs of a common subsequence, in order. It is a longest one unless the lists differ in very many places,
/// where an approximation keeps the time near linear. A key of 0 never matches.
std::vector<IndexPair> common_subsequence(const std::vector<std::uint64_t>& before,
                                          const std::vector<std::uint64_t>& now);

}  // namespace covscope::changes
