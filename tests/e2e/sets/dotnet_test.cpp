#include <gmock/gmock.h>

#include "io/files.hpp"
#include "support/scratch.hpp"

// Tests on real TRX files, which .NET's test frameworks wrote under each of .NET's two test runners.
// tests/fixtures/results/dotnet/regenerate makes the files.
namespace covscope::testing {
namespace {

class DotnetRunner : public ::testing::TestWithParam<std::string> {
protected:
    static std::string trx(const std::string& job) {
        return project_file("tests/fixtures/results/dotnet/" + GetParam() + "/" + job + ".trx");
    }

    Outcome against_main(const std::string& job) const {
        return scratch.run({"tests", trx(job), "--baseline", trx("main")});
    }

    Scratch scratch;
};

TEST_P(DotnetRunner, CountsEachRowOfATheoryAndAnIgnoredTest) {
    const Outcome outcome = scratch.run({"tests", trx("main"), "--strict"});
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(outcome.count("passed"), GetParam().starts_with("xunit2") ? 7 : 8);
    EXPECT_EQ(outcome.count("skipped"), 1);
}

TEST_P(DotnetRunner, AFilterThatMatchesNothingIsEmpty) {
    EXPECT_TRUE(against_main("filtered").is("empty", "no-tests"));
}

TEST_P(DotnetRunner, ACrashedHostIsNeverSaved) {
    EXPECT_THAT(scratch.run({"tests", trx("crashed"), "--save", "main.json"}).findings("run-aborted"),
                ::testing::Not(::testing::IsEmpty()));
    EXPECT_FALSE(io::exists(scratch.root() + "/main.json"));
}

TEST_P(DotnetRunner, ALostFrameworkHasVanishedFromResultsAndSavedBaselinesAlike) {
    ASSERT_TRUE(scratch.run({"tests", trx("main"), trx("net9"), "--save", "both.json"}).is("pass"));
    const Outcome outcome = scratch.run({"tests", trx("main"), "--baseline", "both.json"});
    EXPECT_TRUE(outcome.is("mismatch", "tests-vanished"));
    EXPECT_EQ(outcome.count("vanished"), outcome.count("total"));
    EXPECT_TRUE(scratch.run({"tests", trx("main"), trx("net9"), "--baseline", "both.json"}).is("pass"));
}

INSTANTIATE_TEST_SUITE_P(, DotnetRunner,
                         ::testing::Values("xunit2-vstest", "xunit3-vstest", "xunit3-platform", "nunit-vstest",
                                           "nunit-platform", "mstest-vstest", "mstest-platform"),
                         [](const auto& test) { return replace_all(test.param, "-", "_"); });

class DotnetRunnerThatRetries : public DotnetRunner {};

TEST_P(DotnetRunnerThatRetries, CountsATestThatPassesAtLastOnce) {
    const Outcome outcome = against_main("retried");
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(outcome.count("passed"), 8);
}

INSTANTIATE_TEST_SUITE_P(, DotnetRunnerThatRetries,
                         ::testing::Values("nunit-vstest", "nunit-platform", "mstest-vstest", "mstest-platform"),
                         [](const auto& test) { return replace_all(test.param, "-", "_"); });

class DotnetRunnerThatSkips : public DotnetRunner {};

TEST_P(DotnetRunnerThatSkips, ShowsATestThatSkipsItselfWithItsReason) {
    const Outcome outcome = against_main("offline");
    EXPECT_TRUE(outcome.is("fail", "newly-skipped"));
    EXPECT_THAT(outcome.finding("newly-skipped", "cause"), ::testing::HasSubstr("postgres is not available"));
}

INSTANTIATE_TEST_SUITE_P(, DotnetRunnerThatSkips,
                         ::testing::Values("xunit3-vstest", "xunit3-platform", "nunit-vstest", "nunit-platform",
                                           "mstest-vstest", "mstest-platform"),
                         [](const auto& test) { return replace_all(test.param, "-", "_"); });

}  // namespace
}  // namespace covscope::testing
