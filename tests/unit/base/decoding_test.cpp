#include <gmock/gmock.h>

#include "io/files.hpp"
#include "support/memory.hpp"

namespace covscope::testing {

using namespace std::string_literals;

TEST(Decoding, EveryWayToSaveATextGivesTheSameText) {
    for (const std::string& saved : {"a\n\né\n"s, "a\r\n\r\né\r\n"s, "a\r\ré\r"s, "\xEF\xBB\xBF"s + "a\r\n\né\r",
                                     "\xFF\xFE"s + "a\0\r\0\n\0\n\0\xE9\0\n\0"s, "\xFE\xFF\0a\0\n\0\n\0\xE9\0\n"s}) {
        EXPECT_EQ(io::decoded("a.txt", saved), "a\n\né\n");
    }
}

TEST(Decoding, BrokenUtf16IsAnErrorAtItsLine) {
    const std::string first_line = "\xFF\xFE"s + "a\0\n\0"s;
    const auto error_for = [&](const std::string& rest, io::Extent extent) {
        return error_of([&] { io::decoded("a.txt", first_line + rest, extent); });
    };
    EXPECT_EQ(error_for("\0\xDC"s, io::Extent::start), "a.txt:2: it starts as UTF-16, but this line is not");
    EXPECT_THAT(error_for("b", io::Extent::whole), ::testing::StartsWith("a.txt:2: its UTF-16 ends inside"));
    EXPECT_EQ(error_for("b", io::Extent::start), "");
}

}  // namespace covscope::testing
