#include <gmock/gmock.h>

#include "support/world.hpp"

// Tests of `--only` and `--affected`, for CI jobs that test only some components.
namespace covscope::testing {
namespace {

using ::testing::HasSubstr;

const std::string web_source = "export function next(n) {\n  return n + 1;\n}\n";

/// `web` depends on `cart`, and `admin` on nothing. Only the packages in `tested` have a report.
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

TEST(Only, ALanguageSelectsAComponentWithAnySourceInIt) {
    World world = workspace({"cart"});
    world.affected = false;
    world.files["packages/web/src/page.ts"] = web_source;
    world.only = {"typescript"};
    EXPECT_TRUE(world.check({"packages/web/src/page.ts"}).is("fail", "component-not-measured"));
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

TEST(Affected, AFileWithNoExtensionIsNotTakenForDocumentation) {
    World world = workspace({});
    world.files["packages/cart/Makefile"] = "";
    EXPECT_TRUE(world.check({"packages/cart/Makefile"}).is("empty", "no-reports"));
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

TEST(Affected, ALockFileOrSettingsAffectTheWorkspaceThatTheyLieIn) {
    World world{.affected = true};
    for (const auto& [path, text] : workspace({}).files) {
        world.files["site/" + path] = text;
    }
    world.files.insert({{"tool/package.json", R"({"name": "tool"})"}, {"tool/index.js", web_source}});
    for (const char* path : {"site/pnpm-lock.yaml", "site/vitest.workspace.ts"}) {
        world.files[path] = "";
        EXPECT_EQ(world.check({path}).count("left_out"), 1) << path;
    }
    world.kinds["site/pnpm-lock.yaml"] = ChangeKind::untracked;
    EXPECT_EQ(world.check({"site/pnpm-lock.yaml"}).count("left_out"), 4);
}

TEST(Affected, ADeclaredGlobalInputAffectsAllAndAProjectsOwnInputOnlyThat) {
    World world = workspace({});
    world.files["turbo.json"] = R"({"globalDependencies": ["env/*.txt", "!env/notes.txt"]})";
    world.files["nx.json"] = R"({"namedInputs": {"sharedGlobals": ["{workspaceRoot}/babel.json", {"env": "CI"}]},
                                 "targetDefaults": {"test": {"outputs": ["{workspaceRoot}/out.txt"]}}})";
    world.files["packages/admin/project.json"] = R"({"targets": {"test": {"inputs": ["{workspaceRoot}/seed.sql"]}}})";
    for (const auto& [path, left_out] :
         Counts{{"env/test.txt", 0}, {"env/notes.txt", 3}, {"babel.json", 0}, {"out.txt", 3}, {"seed.sql", 2}}) {
        world.files[path] = "";
        EXPECT_EQ(world.check({path}).count("left_out"), left_out) << path;
    }
}

TEST(Affected, ADeletedTestAffectsWhatItTestsButNotWhatOtherTestsCover) {
    const auto test_project = [](const std::string& references) {
        return csproj(R"(<ItemGroup><PackageReference Include="xunit" />)" + references + "</ItemGroup>");
    };
    const std::string core = R"(<ProjectReference Include="../../src/Core/Core.csproj" />)";
    const std::string differ = R"(<ProjectReference Include="../../src/tools/Differ/Differ.csproj" />)";
    const World world{.files = shop({{"tests/Shop.Tests/Shop.Tests.csproj", test_project(core + differ)},
                                     {"tests/Shop.Tests/More.cs", csharp("More")},
                                     {"tests/Core.Tests/Core.Tests.csproj", test_project(core)},
                                     {"tests/Core.Tests/More.cs", csharp("More")}}),
                      .affected = true};
    EXPECT_THAT(world.check_change({{"tests/Core.Tests/More.cs", std::nullopt}}).out, HasSubstr("components: Differ"));
    EXPECT_THAT(world.check_change({{"tests/Shop.Tests/More.cs", std::nullopt}}).out, HasSubstr("components: Core"));
}

TEST(Shards, AMergeOfOthersIsNoFurtherOne) {
    const auto with_reports = [](const std::map<std::string, std::string>& reports) {
        return World{.files = shop(), .reports = reports, .expected_reports = reports.size()}.release();
    };
    const std::string core = cobertura(core_only);
    const std::string differ = cobertura({{"Differ", {compare}}});
    const std::string all = cobertura(core_and_differ);
    EXPECT_TRUE(
        with_reports({{"a/c.xml", core}, {"b/c.xml", differ}, {"m/c.xml", all}}).is("mismatch", "report-count"));
    EXPECT_TRUE(with_reports({{"a/c.xml", core}, {"b/c.xml", all}}).is("pass"));
    EXPECT_TRUE(with_reports({{"a/c.xml", all}, {"b/c.xml", all + "\n"}}).is("pass"));
    const std::string by_report_generator = replace_all(all, "<coverage", R"(<coverage version="0")");
    EXPECT_TRUE(with_reports({{"a/c.xml", all}, {"m/c.xml", by_report_generator}}).is("mismatch", "report-count"));
    EXPECT_TRUE(with_reports({{"a/c.xml", core}, {"b/c.xml", by_report_generator}}).is("pass"));
    const std::string by_simplecov = replace_all(all, "<coverage", R"(<coverage complexity="0" version="0")");
    EXPECT_TRUE(with_reports({{"a/c.xml", all}, {"b/c.xml", by_simplecov}}).is("pass"));
}

TEST(Affected, DoesNotHideAFilterThatDropsAComponentFromNowOn) {
    World world{.files = shop({{"ci.sh", "dotnet test\n"}}), .affected = true};
    EXPECT_TRUE(world.check_change({{"ci.sh", "dotnet test /p:CollectCoverage=true /p:Exclude='[Differ]*'\n"}})
                    .is("fail", "component-absent", {{"component", "Differ"}}));
}

}  // namespace covscope::testing
