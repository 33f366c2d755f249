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

const std::string not_loaded = "a test project references it, so most likely no measured run loaded its assembly";

TEST(Causes, AreUnknownWhereNothingPointsToOne) {
    EXPECT_EQ(cause_for_differ(cobertura(core_only)), not_loaded);
    EXPECT_EQ(shop_world(lcov({{"", {cart}}})).check({price}).finding("file-not-measured", "cause"), "unknown");
}

TEST(Causes, AFilterIsNamedByItsLineWithThePatternToAdd) {
    const Outcome outcome = shop_world(with_skipped_differ("Filter"), only_core_filter).check({compare});
    EXPECT_THAT(outcome.finding("component-not-measured", "cause"), ::testing::StartsWith("test.runsettings:3 "));
    EXPECT_THAT(outcome.finding("component-not-measured", "fix"), ::testing::HasSubstr("Differ\\.dll"));
}

TEST(Causes, AFilterThatMayDropItIsNamedWhenNothingElseIs) {
    const std::string only_slashes = replace_all(runsettings({".*/Differ\\.dll$"}), "Include", "Exclude");
    EXPECT_THAT(cause_for_differ(cobertura(core_only), {{"test.runsettings", only_slashes}}),
                ::testing::StartsWith("test.runsettings:4 "));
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

TEST(Causes, AFilterThatDropsOneFileIsNamed) {
    const std::string settings = R"(<RunSettings><DataCollectionRunSettings><DataCollectors>
        <DataCollector friendlyName="XPlat code coverage"><Configuration><ExcludeByFile>**/Price.cs</ExcludeByFile>
        </Configuration></DataCollector></DataCollectors></DataCollectionRunSettings></RunSettings>)";
    const World world = shop_world(lcov({{"", {cart}}}), {{"test.runsettings", settings}});
    EXPECT_THAT(world.check({price}).finding("file-not-measured", "cause"),
                ::testing::StartsWith("test.runsettings:2 "));
    EXPECT_EQ(world.explain(price).json["filters"][0]["ruling"], "dropped");
    EXPECT_EQ(world.explain(cart).json["filters"][0]["ruling"], "admitted");
}

TEST(Causes, EachReasonForASkipHasItsFix) {
    const Strings cases[] = {{"Attribute", "remove the attribute"}, {"optimized_or_instrumented", "not optimised"}};
    for (const Strings& one : cases) {
        EXPECT_THAT(shop_world(with_skipped_differ(one[0])).check({compare}).finding("component-not-measured", "fix"),
                    ::testing::HasSubstr(one[1]));
    }
}

TEST(Causes, ATestReachesAComponentThroughOthersAndOnlyATestDoes) {
    const std::string uses_differ =
        csproj(R"(<ItemGroup><ProjectReference Include="../tools/Differ/Differ.csproj" /></ItemGroup>)");
    const std::string tests = "tests/Shop.Tests/Shop.Tests.csproj";
    Files files{{"src/Core/Core.csproj", uses_differ},
                {tests, csproj(R"(<ItemGroup><ProjectReference Include="../../src/Core/Core.csproj" /></ItemGroup>)")}};
    EXPECT_EQ(cause_for_differ(cobertura(core_only), files), not_loaded);
    files[tests] = csproj();
    EXPECT_EQ(cause_for_differ(cobertura(core_only), files), "no test project references it");
}

TEST(Causes, ACycleOfReferencesEnds) {
    const std::string both = csproj(
        R"(<ItemGroup><ProjectReference Include="../../../src/Core/Core.csproj;../tools/Differ/Differ.csproj" /></ItemGroup>)");
    EXPECT_EQ(cause_for_differ(cobertura(core_only),
                               {{"src/Core/Core.csproj", both}, {"src/tools/Differ/Differ.csproj", both}}),
              not_loaded);
}

TEST(Causes, AnUnknownOneStillGetsItsEcosystemsAdvice) {
    const std::string source = "export function after(n) {\n  return n + 1;\n}\n";
    const World world =
        shop_world(lcov({{"", {cart, "web/a.js"}}}, {.line = 2}),
                   {{"web/package.json", R"({"name": "web"})"}, {"web/a.js", source}, {"web/b.js", source}});
    EXPECT_THAT(world.check({"web/b.js"}).finding("file-not-measured", "fix"),
                ::testing::HasSubstr("collectCoverageFrom"));
    EXPECT_THAT(world.check({price}).finding("file-not-measured", "fix"), ::testing::HasSubstr("class filter"));
}

TEST(Causes, AnEmptyReportIsTheCauseOfEverything) {
    EXPECT_EQ(cause_for_differ(cobertura({})), "no report holds a line of this repository");
}

TEST(Causes, OutsideDotNetNoAssemblyOrTestProjectIsBlamed) {
    const std::string source = "export function after(n) {\n  return n + 1;\n}\n";
    const World world = shop_world(cobertura({{"Core", {cart}}, {"web", {"/elsewhere/gone.js"}}}),
                                   {{"web/package.json", R"({"name": "web"})"}, {"web/index.js", source}});
    EXPECT_EQ(world.check({"web/index.js"}).finding("component-not-measured", "cause"),
              "it has no tests of its own, and no other tests' report lists it");
}

TEST(Causes, ABuildThatWasNotConfiguredExplainsOnlyItsOwnFolder) {
    const std::string code = "int after(int n) { return n + 1; }\n";
    const World world = shop_world(
        cobertura(core_and_differ),
        {{"native/CMakeLists.txt", "project(n)\nadd_library(a a.c)\n"}, {"native/a.c", code}, {"other/b.c", code}});
    EXPECT_TRUE(world.release().is("pass", "evaluation-incomplete"));
    EXPECT_THAT(world.check({"native/a.c"}).finding("unowned-source", "cause"),
                ::testing::StartsWith("native/CMakeLists.txt"));
    EXPECT_EQ(world.check({"other/b.c"}).finding("unowned-source", "cause"), "no build manifest lists it");
}

TEST(Causes, ACmakeTargetThatNoTestLinksIsSaidToBeOne) {
    World world = shop_world(cobertura(core_only), {{"tests/Shop.Tests/Shop.Tests.csproj", std::nullopt}});
    world.adjust = [](Component& component) { component.system = BuildSystem::cmake; };
    EXPECT_EQ(world.check({compare}).finding("component-not-measured", "cause"), "no test target links it");
}

TEST(Causes, AFilterThatMayDropItBringsItsOwnFixIfItHasOne) {
    const auto fix_with = [](const Files& more) {
        return shop_world(cobertura(core_only), more).check({compare}).finding("component-not-measured", "fix");
    };
    EXPECT_THAT(fix_with({{"a.runsettings", runsettings({".*Core.dll", R"(.*\\Differ.dll)"})}}),
                ::testing::HasSubstr("for each separator"));
    const std::string property =
        "<PropertyGroup><ExcludeFromCodeCoverage>true</ExcludeFromCodeCoverage></PropertyGroup>";
    EXPECT_THAT(fix_with({{"src/tools/Differ/Differ.csproj", csproj(property)}}),
                ::testing::HasSubstr("its tests ran"));
}

}  // namespace covscope::testing
