#include <gmock/gmock.h>

#include "support/world.hpp"

namespace covscope::testing {
namespace {

std::string cause_for_differ(const std::string& report, const Files& more = {}) {
    return shop_world(report, more).check({compare}).finding("component-not-measured", "cause");
}

std::string with_skipped_differ(const std::string& reason) {
    return replace_all(opencover(core_only), "</Modules>",
                       "<Module skippedDueTo=\"" + reason + "\"><ModuleName>Differ</ModuleName></Module></Modules>");
}

const Files only_core_filter{{"test.runsettings", runsettings({".*Core\\.dll$"})}};

}  // namespace

TEST(Causes, AreUnknownWhereNothingPointsToOne) {
    EXPECT_EQ(cause_for_differ(cobertura(core_only)), "unknown");
    EXPECT_EQ(shop_world(lcov({{"", {cart}}})).check({price}).finding("file-not-measured", "cause"), "unknown");
}

TEST(Causes, AFilterIsNamedByItsLineWithThePatternToAdd) {
    const Outcome outcome = shop_world(with_skipped_differ("Filter"), only_core_filter).check({compare});
    EXPECT_THAT(outcome.finding("component-not-measured", "cause"), ::testing::StartsWith("test.runsettings:3 "));
    EXPECT_THAT(outcome.finding("component-not-measured", "fix"), ::testing::HasSubstr("Differ\\.dll"));
}

TEST(Causes, WhatTheReportSaysItSkippedIsBelieved) {
    EXPECT_EQ(cause_for_differ(with_skipped_differ("Filter")), "out/report says that Differ was skipped: Filter");
    EXPECT_THAT(cause_for_differ(with_skipped_differ("MissingPdb"), only_core_filter),
                ::testing::EndsWith("MissingPdb"));
    const std::string skipped_class =
        replace_all(opencover({{"Core", {cart}}}), "</Classes>",
                    R"(<Class skippedDueTo="File"><FullName>Shop.Price`1</FullName></Class></Classes>)");
    EXPECT_THAT(shop_world(skipped_class).check({price}).finding("file-not-measured", "cause"),
                ::testing::EndsWith("Shop.Price`1 was skipped: File"));
}

TEST(Causes, TheManifestShowsMissingSymbolsOrNoTest) {
    const std::string no_symbols = csproj("<PropertyGroup><DebugType>none</DebugType></PropertyGroup>");
    EXPECT_THAT(cause_for_differ(cobertura(core_only), {{"src/tools/Differ/Differ.csproj", no_symbols}}),
                ::testing::HasSubstr("Differ.csproj:3"));
    EXPECT_EQ(cause_for_differ(cobertura(core_only), {{"tests/Shop.Tests/Shop.Tests.csproj", csproj()}}),
              "no test project references it");
}

TEST(Causes, APathThatNearlyMappedIsShown) {
    Modules modules = core_only;
    modules["Differ"] = {"/elsewhere/Compare.cs"};
    EXPECT_THAT(cause_for_differ(cobertura(modules)), ::testing::HasSubstr("lists /elsewhere/Compare.cs"));
    EXPECT_THAT(
        shop_world(lcov({{"", {cart, "src/Old/Price.cs"}}})).check({price}).finding("file-not-measured", "cause"),
        ::testing::HasSubstr("lists src/Old/Price.cs"));
}

TEST(Causes, ASourceThatItsProjectRemovesIsUnownedAndSaysSo) {
    const Outcome outcome =
        shop_world(cobertura({{"Core", {cart}}}),
                   {{"src/Core/Core.csproj", csproj(R"(<ItemGroup><Compile Remove="Price.cs" /></ItemGroup>)")}})
            .check({price});
    EXPECT_TRUE(outcome.is("fail", "unowned-source"));
    EXPECT_THAT(outcome.finding("unowned-source", "cause"), ::testing::HasSubstr("Core.csproj:3"));
}

TEST(Explain, ShowsOwnersFiltersAndNearMissesWithoutJudging) {
    const std::string twin = "src/tools/Differ/Cart.cs";
    Files files = only_core_filter;
    files[twin] = csharp("Cart");
    const Outcome outcome = shop_world(lcov({{"", {cart, "lib/Cart.cs"}}}), files).explain(twin);
    EXPECT_TRUE(outcome.is("pass", "component-not-measured", {{"level", "note"}}));
    EXPECT_EQ(outcome.status(twin), "not-measured");
    EXPECT_EQ(outcome.json["owners"][0]["component"], "Differ");
    EXPECT_EQ(outcome.json["filters"][0]["ruling"], "dropped");
    EXPECT_EQ(outcome.json["report_paths"][0]["outcome"], "maps to no file");
    EXPECT_EQ(outcome.json["report_paths"][1]["outcome"], "maps to " + cart);
    EXPECT_EQ(shop_world(lcov(core_only)).explain(cart).json["report_paths"][0]["outcome"], "maps to this file");
}

}  // namespace covscope::testing
