#include <gmock/gmock.h>

#include "support/world.hpp"

// --only and --affected.
namespace covscope::testing {
namespace {

using ::testing::HasSubstr;

const std::string web_source = "export function next(n) {\n  return n + 1;\n}\n";

/// `web` depends on `cart`, and `admin` on nothing. Only the packages that are named wrote a report.
World workspace(const Strings& tested) {
    World world{.files = {{"package.json", R"({"private": true, "workspaces": ["packages/*"]})"},
                          {"turbo.json", "{}"},
                          {"README.md", ""}},
                .affected = true};
    for (const std::string name : {"cart", "web", "admin"}) {
        world.files["packages/" + name + "/package.json"] =
            R"({"name": ")" + name + (name == "web" ? R"(", "dependencies": {"cart": "*"}})" : "\"}");
        world.files["packages/" + name + "/src/index.js"] = web_source;
        world.files["packages/" + name + "/README.md"] = "";
        world.files["packages/" + name + "/prices.json"] = "{}";
    }
    for (const std::string& name : tested) {
        world.reports["packages/" + name + "/coverage/lcov.info"] = lcov({{"", {"src/index.js"}}}, {.line = 2});
    }
    return world;
}

}  // namespace

TEST(Only, SelectsByNameGlobBuildSystemLanguageOrFolder) {
    World world =
        shop_world(cobertura(core_only), {{"web/package.json", R"({"name": "web"})"}, {"web/index.js", web_source}});
    for (const char* selector : {"Core", "c*e", "src/Core", "src\\Core\\"}) {
        world.only = {selector};
        const Outcome outcome = world.check({cart, compare, "web/index.js"});
        EXPECT_TRUE(outcome.is("pass")) << selector;
        EXPECT_EQ(outcome.status(compare), "out-of-scope");
        EXPECT_EQ(outcome.count("left_out"), 2);
        EXPECT_TRUE(world.release().is("pass")) << selector;
    }
    for (const char* selector : {"msbuild", "c#"}) {
        world.only = {selector};
        EXPECT_TRUE(world.check({compare}).is("fail", "component-not-measured")) << selector;
        EXPECT_EQ(world.check({"web/index.js"}).status("web/index.js"), "out-of-scope");
    }
}

TEST(Only, ASelectorThatSelectsNothingIsEmptyEvenBesideAGoodOne) {
    World world = shop_world(cobertura(core_only));
    world.only = {"Core", "Difer"};
    EXPECT_TRUE(world.check({cart}).is("empty", "no-components", {{"fix", "did you mean Differ?"}}));
}

TEST(Only, AFileOfNoComponentIsJudgedByTheJobOfItsLanguage) {
    World world = shop_world(cobertura(core_and_differ), {{"loose/Stray.cs", csharp("Stray")}});
    world.only = {"msbuild"};
    EXPECT_TRUE(world.check({"loose/Stray.cs"}).is("fail", "unowned-source"));
    world.only = {"Core"};
    EXPECT_EQ(world.check({"loose/Stray.cs"}).status("loose/Stray.cs"), "out-of-scope");
}

TEST(Affected, DocumentationNeedsNoReport) {
    const Outcome outcome = workspace({}).check({"README.md", "packages/cart/README.md"});
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_THAT(outcome.out, HasSubstr("--affected left out 3 of 3 required components"));
    EXPECT_TRUE(workspace({}).check({"packages/cart/prices.json"}).is("empty", "no-reports"));
}

TEST(Affected, TakesInWhatDependsOnTheChangeAndBlamesNothingElse) {
    World world = workspace({"cart", "web"});
    world.strict = true;
    EXPECT_TRUE(world.check({"packages/cart/src/index.js"}).is("pass"));
    world.reports.erase("packages/web/coverage/lcov.info");
    EXPECT_TRUE(world.check({"packages/cart/src/index.js"}).is("fail", "component-absent", {{"component", "web"}}));
}

TEST(Affected, AFileThatConfiguresThemAllAffectsAll) {
    EXPECT_EQ(workspace({"cart"}).check({"turbo.json"}).count("left_out"), 0);
}

TEST(Affected, DoesNotHideAFilterThatDropsAComponentFromNowOn) {
    World world{.files = shop({{"ci.sh", "dotnet test\n"}}), .affected = true};
    EXPECT_TRUE(world.check_change({{"ci.sh", "dotnet test /p:CollectCoverage=true /p:Exclude='[Differ]*'\n"}})
                    .is("fail", "component-absent", {{"component", "Differ"}}));
}

}  // namespace covscope::testing
