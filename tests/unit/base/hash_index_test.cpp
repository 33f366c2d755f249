#include "base/hash_index.hpp"

#include <gtest/gtest.h>

namespace covscope::testing {

TEST(HashIndex, FindsEachPositionThroughGrowthAndCollisions) {
    HashIndex index;
    const auto hash_of = [](std::size_t position) { return position / 3 * 64; };
    for (std::size_t position = 0; position < 500; ++position) {
        index.add(hash_of(position), position);
    }
    for (std::size_t position = 0; position < 500; ++position) {
        const auto is_it = [&](std::size_t other) { return other == position; };
        EXPECT_EQ(index.find(hash_of(position), is_it), position);
        EXPECT_EQ(index.find(hash_of(position + 3), is_it), std::nullopt);
    }
}

}  // namespace covscope::testing
