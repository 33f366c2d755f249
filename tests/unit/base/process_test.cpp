#include "io/process.hpp"

#include <gtest/gtest.h>

namespace covscope::testing {

TEST(WindowsCommandLine, KeepsEmptyArgumentsBlanksQuotesAndBackslashes) {
    EXPECT_EQ(io::windows_command_line({"", "a\tb", R"(a b\)", R"(a\"b)", R"(c:\d)"}),
              "\"\" \"a\tb\" "
              R"("a b\\" "a\\\"b" "c:\d")");
}

}  // namespace covscope::testing
