#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace covscope::testing {

using ::testing::HasSubstr;

TEST(Usage, AMisspeltFlagIsAnErrorInTheFormatAskedFor) {
    const Outcome outcome = Scratch().run({"components", "--strct"});
    EXPECT_TRUE(outcome.is("error", "bad-usage"));
    EXPECT_THAT(outcome.finding("bad-usage", "fix"), HasSubstr("--strict"));
}

TEST(Usage, AWrongCommandLineLeavesNoEarlierPassBehind) {
    Scratch folder;
    folder.write({{"sub/result.json", R"({"verdict": "pass"})"}});
    EXPECT_EQ(folder.raw({"check", "--fail-under", "most", "-C", "sub", "--output=json=result.json"}).exit_code, 2);
    EXPECT_THAT(folder.read("sub/result.json"), HasSubstr("bad-usage"));
}

TEST(Usage, NoArgumentsIsNotAPass) {
    const Outcome outcome = Scratch().raw({});
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.err, HasSubstr("Examples:"));
}

}  // namespace covscope::testing
