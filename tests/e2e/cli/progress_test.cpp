#include <gmock/gmock.h>

#include "support/shop.hpp"

namespace covscope::testing {

TEST(Progress, OfASlowRunShowsOnlyOnATerminal) {
    Scratch folder;
    folder.write(shop({{"report", lcov(core_and_differ)}}));
    const std::string slow = "(sleep 2; cat report) | " + shell_word(covscope_binary()) + " release /dev/stdin 2>&1";
    const auto on_terminal = [&](const std::string& command) {
        return folder.tool({"script", "-qec", command, "/dev/null"});
    };
    EXPECT_THAT(on_terminal(slow), ::testing::ContainsRegex("covscope: reading .*PASS"));
    EXPECT_THAT(folder.tool({"sh", "-c", slow}), ::testing::Not(::testing::HasSubstr("covscope: reading")));
}

}  // namespace covscope::testing
