#include <gmock/gmock.h>

#include "support/shop.hpp"

namespace covscope::testing {

TEST(Init, WritesAFileThatChangesNothingAndNeverOverwritesIt) {
    Scratch repo;
    repo.start(shop({{".gitlab-ci.yml", "stages: []\n"}})).edit({compare});
    const Outcome first = repo.raw({"init"});
    EXPECT_EQ(first.exit_code, 0);
    EXPECT_THAT(first.out, ::testing::HasSubstr("add the steps above to .gitlab-ci.yml"));
    EXPECT_TRUE(check(repo, cobertura(core_only)).is("fail", "component-not-measured"));

    repo.write({{"covscope.toml", "not = even valid"}});
    EXPECT_TRUE(repo.run({"init"}).is("error", "bad-usage"));
    EXPECT_EQ(repo.read("covscope.toml"), "not = even valid");
}

TEST(Init, CanWaiveTodaysAbsentComponentsForATime) {
    Scratch repo;
    repo.start(shop()).edit({compare}).write({{"out/run.dat", cobertura(core_only)}});
    const Outcome outcome = repo.run({"init", "-C", "out", "*.dat", "--waive-absent", "--days", "30"});
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(outcome.count("waivers"), 1);
    EXPECT_THAT(repo.read("covscope.toml"), ::testing::ContainsRegex("\nuntil = 2[0-9]{3}-"));
    EXPECT_EQ(repo.run({"check"}).status(compare), "waived");
}

TEST(Init, WaivesNothingOnTheStrengthOfAnEmptyReport) {
    Scratch repo;
    repo.start(shop()).write({{"out/coverage.xml", cobertura({})}});
    EXPECT_TRUE(repo.run({"init", "--waive-absent"}).is("empty", "no-classes"));
    EXPECT_EQ(repo.git({"status", "--short"}), "");
}

TEST(Samples, ShowRedAndThenGreen) {
    for (const std::string use : {"run", "release", "filters"}) {
        EXPECT_THAT(Scratch().tool({project_file("samples/shop/" + use), covscope_binary()}),
                    ::testing::ContainsRegex("FAIL .*PASS "));
    }
}

}  // namespace covscope::testing
