#include <gmock/gmock.h>

#include "settle/settle.hpp"
#include "support/world.hpp"

namespace covscope::testing {

TEST(NothingToCheck, IsEmptyEvenForADocumentationChange) {
    EXPECT_TRUE(shop_world(cobertura({})).check({"README.md"}).is("empty", "no-classes"));
    EXPECT_TRUE(shop_world("").check({"README.md"}).is("empty", "no-classes"));
    EXPECT_TRUE(World{.files = shop()}.check({"README.md"}).is("empty", "no-reports"));
    EXPECT_TRUE(
        shop_world(cobertura(core_and_differ, {.hits = 0})).check({"README.md"}).is("empty", "nothing-executed"));
    EXPECT_TRUE(shop_world(cobertura(core_and_differ)).check({}).is("empty", "no-changes"));
}

TEST(NothingToCheck, HitsOutsideTheRepositoryAreNoSignOfLife) {
    const std::string report = lcov(core_and_differ, {.hits = 0}) + lcov({{"", {"/usr/include/stdio.h"}}});
    EXPECT_TRUE(shop_world(report).check({cart}).is("empty", "nothing-executed"));
}

TEST(NothingToCheck, NoShippedComponentIsEmptyAndSaysWhy) {
    World world{.files = {{"tests/T/T.csproj", csproj()}, {"tests/T/T.cs", csharp("T")}},
                .reports = {{"out/report", lcov({{"", {"tests/T/T.cs"}}})}}};
    EXPECT_TRUE(world.check({"tests/T/T.cs"}).is("empty", "no-components"));
    EXPECT_THAT(world.release().finding("no-components", "cause"), ::testing::HasSubstr("T has the role test"));
    world.files["CMakeLists.txt"] = "project(shop)\nadd_library(a a.c)\n";
    EXPECT_THAT(world.release().finding("no-components", "cause"), ::testing::HasSubstr("CMakeLists.txt"));
}

TEST(NothingToCheck, NoFindingMakesAPassOfZeroItems) {
    Result result{.findings = {{.rule = Rule::file_uncertain}}};
    settle::settle(result, {.strict = true});
    EXPECT_EQ(result.verdict.name(), "empty");
    static_assert(!std::is_default_constructible_v<Checked> && !std::is_default_constructible_v<Verdict>);
}

TEST(Verdicts, TheFirstOfErrorEmptyMismatchAndFailWins) {
    Result result{.checked = 1};
    const std::pair<Rule, int> rising[] = {{Rule::file_uncertain, 0},
                                           {Rule::unowned_source, 1},
                                           {Rule::stale_report, 4},
                                           {Rule::no_classes, 3},
                                           {Rule::no_base, 2}};
    for (const auto& [rule, code] : rising) {
        result.findings.push_back({.rule = rule});
        settle::settle(result);
        EXPECT_EQ(result.verdict.exit_code(), code);
    }
}

TEST(ReportHealth, AnotherRepositorysReportIsAMismatchAloneAndAWarningAmongGoodOnes) {
    World world = shop_world(lcov({{"", {"/srv/other/lib/Tax.cs"}}}));
    EXPECT_TRUE(world.check({"README.md"}).is("mismatch", "foreign-report"));
    world.reports["out/good"] = cobertura(core_and_differ);
    EXPECT_TRUE(world.check({cart}).is("pass", "foreign-report", {{"level", "warning"}, {"path", "out/report"}}));
}

TEST(ReportHealth, AnEmptyReportAmongGoodOnesWarns) {
    World world = shop_world(cobertura(core_and_differ));
    EXPECT_EQ(world.check({cart}).json["findings"].size(), 0);
    world.reports["out/shard"] = cobertura({});
    EXPECT_TRUE(world.check({cart}).is("pass", "empty-report", {{"path", "out/shard"}}));
}

TEST(ReportHealth, TheFormatsOfOneRunAreOneShard) {
    const auto has_two_runs = [](std::map<std::string, std::string> reports) {
        return World{.files = shop(), .reports = std::move(reports), .expected_reports = 2}
            .check({cart})
            .finding("report-count", "message")
            .empty();
    };
    const std::string all = cobertura(core_and_differ);
    const std::string with_a_miss =
        lcov(core_only, {.line = 3}) + lcov(core_only, {.hits = 0}) + lcov({{"", {compare}}});
    EXPECT_FALSE(
        has_two_runs({{"out/1/a", all}, {"out/1/b", opencover(core_and_differ)}, {"out/c", lcov(core_and_differ)}}));
    EXPECT_FALSE(has_two_runs({{"out/1/a", all}, {"out/1/b", with_a_miss}}));
    EXPECT_TRUE(has_two_runs({{"out/1/a", all}, {"out/2/b", with_a_miss}}));
    EXPECT_TRUE(has_two_runs({{"out/1/a", all}, {"out/1/b", lcov(core_only)}}));
    EXPECT_TRUE(has_two_runs({{"out/1/a", all}, {"out/1/b", lcov(core_only) + lcov({{"", {compare}}}, {.hits = 0})}}));
    EXPECT_TRUE(has_two_runs(
        {{"out/1/a", all}, {"out/1/b", lcov(core_and_differ)}, {"out/2/a", cobertura(core_and_differ, {.hits = 2})}}));
}

TEST(ReportHealth, AMissingShardIsAMismatch) {
    World world = shop_world(cobertura(core_and_differ));
    world.expected_reports = 1;
    EXPECT_TRUE(world.check({cart}).is("pass"));
    world.expected_reports = 2;
    EXPECT_TRUE(world.check({cart}).is("mismatch", "report-count"));
    EXPECT_TRUE(world.release().is("mismatch", "report-count"));
}

TEST(ReportHealth, AComponentWithNoHitIsMeasuredAndWarns) {
    const Outcome outcome = shop_world(lcov(core_only) + lcov({{"", {compare}}}, {.hits = 0})).check({compare});
    EXPECT_TRUE(outcome.is("pass", "component-never-ran", {{"component", "Differ"}}));
    EXPECT_EQ(outcome.findings("component-never-ran").size(), 1);
}

TEST(NothingToCheck, HitsInTheTotalsOfAForeignReportSayNothingOfThisRepository) {
    World world = shop_world(lcov(core_and_differ, {.hits = 0}));
    world.reports["out/other.xml"] = R"(<report><package name="lib"><sourcefile name="zip.c"><line nr="4"/>
        <counter type="LINE" missed="0" covered="1"/></sourcefile></package></report>)";
    EXPECT_TRUE(world.check({cart}).is("empty", "nothing-executed"));
    EXPECT_TRUE(world.release().is("empty", "nothing-executed"));
    world.reports.erase("out/report");
    EXPECT_TRUE(world.release().findings("nothing-executed").empty());
    EXPECT_NE(world.release().exit_code, 0);
}

TEST(NothingToCheck, SaysWhyAReportHoldsNoLine) {
    const auto cause = [](const std::string& report) {
        return shop_world(report).release().finding("no-classes", "cause");
    };
    EXPECT_THAT(cause(""), ::testing::HasSubstr("is an empty file"));
    EXPECT_THAT(cause(cobertura({})), ::testing::HasSubstr("has no line records"));
    EXPECT_THAT(cause(R"(<CoverageSession><Modules><Module skippedDueTo="Filter"><ModuleName>Core</ModuleName>)"
                      "</Module></Modules></CoverageSession>"),
                ::testing::HasSubstr("such as Core (Filter)"));
}

TEST(NothingToCheck, SaysWhenThereIsNoManifestAndNamesAnUnreadOneOnce) {
    World world{.files = {{"a.c", ""}}};
    EXPECT_THAT(world.release().finding("no-components", "cause"), ::testing::HasSubstr("git tracks no manifest"));
    world.files["CMakeLists.txt"] = "project(shop)\nadd_library(a a.c)\n";
    EXPECT_TRUE(world.release().findings("evaluation-incomplete").empty());
}

TEST(Verdicts, StrictRaisesOnlyWarningsAndOnlyToFail) {
    Result result{.checked = 1, .findings = {{.rule = Rule::stale_report, .level = Level::note}}};
    settle::settle(result, {.strict = true});
    EXPECT_EQ(result.verdict.name(), "pass");
    result.findings[0].level = Level::warning;
    settle::settle(result, {.strict = true});
    EXPECT_EQ(result.verdict.name(), "fail");
}

TEST(Verdicts, AnErrorStaysOneWhenNothingWasChecked) {
    Result result{.findings = {{.rule = Rule::no_base}}};
    settle::settle(result);
    EXPECT_EQ(result.verdict.name(), "error");
}

TEST(Reports, AnArgumentThatMatchesNothingIsSaidOnce) {
    const World world{.files = shop(), .unmatched_reports = {{"'out'"}}};
    EXPECT_EQ(world.release().findings("no-reports").size(), 1);
}

}  // namespace covscope::testing
