#include "base/hash_index.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"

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

TEST(HashIgnoringCase, IsEqualOnlyForTheTwoCasesOfALetterAtAnyPosition) {
    for (const std::size_t position : {0, 7, 8, 10}) {
        const auto hash_with = [&](int byte) {
            return hash_ignoring_case(std::string(11, '-').replace(position, 1, 1, static_cast<char>(byte)));
        };
        for (int byte = 0; byte < 256; ++byte) {
            EXPECT_EQ(hash_with(byte) == hash_with(byte ^ 0x20), is_letter(static_cast<char>(byte))) << byte;
        }
    }
}

}  // namespace covscope::testing
