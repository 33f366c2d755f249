#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/world.hpp"

namespace covscope::testing {
namespace {

using ::testing::HasSubstr;

const std::string js_code = "\n\nexport function after(n) {\n  return n + 1;\n}\n";
const std::string go_code = "package cart\n\nfunc After(n int) int {\n\treturn n + 1\n}\n";
const std::string signin = "mail/templates/signin.js";

World mail_world(const Files& more = {}) {
    World world{.files = more, .reports = {{"out/report", lcov({{"", {"src/main.js"}}})}}};
    world.files.insert({{"package.json", R"({"name": "shop"})"}, {"src/main.js", js_code}, {signin, js_code}});
    return world;
}

World platform_world(const Strings& held, const std::string& prefix = "") {
    World world{.files = {{"go.mod", "module shop"},
                          {"win/a_windows.go", go_code},
                          {"other.go", "//go:build !linux\n" + go_code}},
                .reports = {{"out/report", lcov({{"", held}}, {.prefix = prefix})}}};
    for (const char* path :
         {"a.go", "b.go", "a_linux.go", "b_linux.go", "a_windows.go", "b_windows.go", "b_darwin.go"}) {
        world.files[path] = go_code;
    }
    return world;
}

}  // namespace

TEST(Guesses, AFileThatOnlyAWordExemptsWarnsInCheckAndRelease) {
    const World world = mail_world({{"mail/templates/reset.js", js_code},
                                    {"mail/templates/kinds.ts", "type A = 1"},
                                    {"mail/templates/made.js", "// @generated" + js_code}});
    const Outcome checked = world.check({signin, "mail/templates/kinds.ts", "mail/templates/made.js"});
    EXPECT_TRUE(checked.is("pass", "weak-exemption", {{"path", signin}, {"component", "shop"}}));
    EXPECT_EQ(checked.findings("weak-exemption").size(), 1);
    EXPECT_EQ(checked.count("not-shipped"), 3);
    EXPECT_THAT(checked.finding("weak-exemption", "fix"),
                HasSubstr("'exclude' in a [[component]] with name = \"shop\""));
    EXPECT_THAT(world.release().finding("weak-exemption", "message"), HasSubstr("exempts 2 files of shop"));
}

TEST(Guesses, TheConfigurationOrAReportSettlesThem) {
    for (const char* table :
         {"[[component]]\nname = 'shop'\nexclude = 'mail'", "[[waiver]]\npath = 'mail'\nreason = 'r'"}) {
        World world = mail_world({{"covscope.toml", table}, {"src/main.js", js_code}});
        world.strict = true;
        EXPECT_TRUE(world.check({signin}).is("pass")) << table;
        EXPECT_TRUE(world.release().is("pass")) << table;
    }
    World reported = mail_world();
    reported.reports["out/mail"] = lcov({{"", {signin}}});
    EXPECT_EQ(reported.check({signin}).status(signin), "measured");
    EXPECT_TRUE(reported.release().findings("weak-exemption").empty());
}

TEST(Guesses, NoImportOverrulesTheConfiguration) {
    const Files importing{{"src/main.js", "import '../mail/templates/signin';" + js_code}};
    EXPECT_TRUE(mail_world(importing).check({signin}).is("fail", "file-not-measured"));
    for (const char* table : {"exclude = 'mail'", "sources = 'src'"}) {
        World world = mail_world(importing);
        world.files["covscope.toml"] = std::string("[[component]]\nname = 'shop'\n") + table;
        EXPECT_EQ(world.check({signin}).status(signin), "not-shipped") << table;
    }
}

TEST(Guesses, AFileWithNoComponentWarnsTooUnlessItIsAShellScript) {
    const World world =
        shop_world(cobertura(core_and_differ),
                   {{"tools/a.js", js_code}, {"tools/a.sh", "f() { g; }"}, {"a/examples/a.sh", "f() { g; }"}});
    EXPECT_THAT(world.check({"tools/a.js"}).finding("weak-exemption", "fix"), HasSubstr("declare it"));
    EXPECT_EQ(world.check({"tools/a.sh"}).json["findings"].size(), 0);
    EXPECT_TRUE(world.check({"a/examples/a.sh"}).is("pass", "weak-exemption"));
}

TEST(Guesses, AFileInAComponentThatDoesNotShipNeedsNoGuess) {
    const World world =
        mail_world({{"samples/a/package.json", "{}"},
                    {"samples/a/index.js", js_code},
                    {"samples/a/b/templates/a.js", js_code},
                    {"qa/a.csproj", csproj("<PropertyGroup><IsTestProject>true</IsTestProject></"
                                           "PropertyGroup><ItemGroup><Compile Remove='B.cs'/></ItemGroup>")},
                    {"qa/A.cs", ""},
                    {"qa/B.cs", csharp("B")}});
    EXPECT_EQ(world.check({"samples/a/b/templates/a.js", "qa/B.cs"}).json["findings"].size(), 0);
}

TEST(Guesses, ReleaseNamesEachComponentOrManyAlikeAtOnce) {
    Files more{{"src/Demo/Demo.csproj", csproj()},
               {"src/Demo/A.cs", csharp("A")},
               {"src/Samples/Samples.csproj", csproj()},
               {"src/Samples/A.cs", "enum A {}"}};
    for (const std::string name : {"A", "B", "C", "D"}) {
        more.insert({{fmt::format("playground/{0}/{0}.csproj", name), csproj()},
                     {"playground/" + name + "/A.cs", csharp("A")}});
    }
    World world = shop_world(cobertura(core_and_differ), more);
    const Outcome outcome = world.release();
    EXPECT_TRUE(outcome.is("pass", "weak-exemption", {{"message", "Demo is exempt only by a guess"}}));
    EXPECT_TRUE(
        outcome.is("pass", "weak-exemption", {{"message", "A is exempt only by a guess, and likewise B, C and D"}}));
    EXPECT_EQ(outcome.findings("weak-exemption").size(), 2);
    world.files["covscope.toml"] = "[[waiver]]\ncomponent = 'Demo'\nreason = 'r'";
    EXPECT_TRUE(world.release().is("pass", "weak-exemption", {{"component", "Demo"}, {"level", "note"}}));
    EXPECT_TRUE(world.check({cart}).findings("waiver-unused").empty());
    world.reports["out/demo"] = cobertura({{"Demo", {"src/Demo/A.cs"}}});
    EXPECT_EQ(world.release().findings("weak-exemption").size(), 1);
}

TEST(Guesses, ExplainGivesTheBasisOfTheFileAndOfItsOwners) {
    const Json::Value guessed = mail_world().explain(signin).json["file_role"][0];
    EXPECT_EQ(guessed["role"].asString() + " " + guessed["basis"].asString(), "sample guess");
    const Outcome imported =
        mail_world({{"src/main.js", "import '../mail/templates/signin';" + js_code}}).explain(signin);
    EXPECT_EQ(imported.json["file_role"][0]["reason"], "it is imported by src/main.js");
    EXPECT_EQ(imported.json["owners"][0]["basis"], "default");
    EXPECT_EQ(mail_world({{"src/a.js", "// @generated" + js_code}}).explain("src/a.js").json["file_role"][0]["role"],
              "generated");
    EXPECT_EQ(mail_world().explain("src/main.js").json["file_role"].size(), 0);
}

TEST(Exemptions, AStaticFileWithNoComponentIsUncertainWhateverElseShips) {
    EXPECT_TRUE(mail_world({{"package.json", std::nullopt},
                            {"covscope.toml", "[[component]]\nname = 'a'\nsources = 'src'"},
                            {"Web/wwwroot/a.js", js_code}})
                    .check({"Web/wwwroot/a.js"})
                    .is("pass", "file-uncertain"));
}

TEST(Exemptions, AGeneratedOrVendoredClassMakesNoComponentMeasured) {
    for (const std::string path : {"src/tools/Differ/Text.Designer.cs", "src/tools/Differ/third_party/Zip.cs"}) {
        const World world = shop_world(cobertura({{"Core", {cart, price}}, {"Differ", {path}}}), {{path, csharp("A")}});
        EXPECT_TRUE(world.release().is("fail", "component-absent", {{"component", "Differ"}})) << path;
    }
}

TEST(Exemptions, NorDoesAnotherAssemblysClassWithTheSamePath) {
    const Outcome outcome = shop_world(cobertura({{"Differ", {compare}}, {"Their.Kit", {cart}}})).check({cart});
    EXPECT_TRUE(outcome.is("fail", "component-not-measured"));
    EXPECT_THAT(outcome.finding("component-not-measured", "cause"), HasSubstr("only for the assembly Their.Kit"));
    EXPECT_THAT(shop_world(cobertura({{"Core", {price}}, {"Their.Kit", {cart}}}))
                    .check({cart})
                    .finding("file-not-measured", "cause"),
                HasSubstr("Their.Kit"));
    EXPECT_TRUE(shop_world(cobertura({{"Their.Kit", {cart, "src/Core/A.cs", "src/Core/B.cs"}}}))
                    .check({cart})
                    .is("mismatch", "foreign-report"));
    EXPECT_EQ(shop_world(cobertura({{"Differ", {compare}}, {"Shop.Core", {cart}}})).check({cart}).status(cart),
              "measured");
}

TEST(Exemptions, WaivingAllThatMustBeMeasuredIsNoPass) {
    const auto with_waivers = [](const Strings& subjects) {
        std::string text;
        for (const std::string& subject : subjects) {
            text += "[[waiver]]\nreason = 'r'\n" + subject + "\n";
        }
        return shop_world(cobertura(core_only), {{"covscope.toml", text}, {"src/Core/IKind.cs", "interface IKind {}"}});
    };
    EXPECT_TRUE(with_waivers({"path = '**'"}).check({compare}).is("empty", "nothing-checked"));
    EXPECT_TRUE(with_waivers({"component = 'Differ'", "path = 'src/Core/{Cart,Price}.cs'"})
                    .release()
                    .is("empty", "nothing-checked"));
    World razor = with_waivers({"path = '**/*.cs'"});
    razor.files["src/Core/A.razor"] = "<p>@a</p>";
    EXPECT_TRUE(razor.check({compare}).is("pass"));
    EXPECT_TRUE(with_waivers({"component = 'Differ'", "path = 'src/Core/Cart.cs'"}).check({compare}).is("pass"));
}

TEST(Platforms, CodeForTheReportsPlatformIsNotConditional) {
    const auto required_by = [](const World& world) {
        const Outcome outcome = world.check({"b_linux.go", "b_windows.go", "b_darwin.go"});
        Strings paths;
        for (const Json::Value& finding : outcome.findings("file-not-measured")) {
            paths.push_back(finding["path"].asString());
        }
        return join(paths, " ");
    };
    EXPECT_EQ(required_by(platform_world({"a.go", "b.go"})), "b_linux.go");
    EXPECT_EQ(required_by(platform_world({"a.go", "b.go"}, "D:/a/shop/")), "b_windows.go");
    EXPECT_EQ(required_by(platform_world({"a.go", "b.go"}, "/Users/ci/shop/")), "b_darwin.go");
    EXPECT_EQ(required_by(platform_world({"a_windows.go", "other.go"})), "b_windows.go");
    EXPECT_EQ(required_by(platform_world({"a_windows.go", "a_linux.go"})), "b_linux.go b_windows.go");
}

TEST(Platforms, AComponentThatIsBuiltElsewhereWarnsInRelease) {
    World world = platform_world({"a.go", "b.go"});
    EXPECT_THAT(world.release().finding("weak-exemption", "message"),
                HasSubstr("shop/win ships, but needs no report here, since it is built elsewhere"));
    world.files["covscope.toml"] = "[[waiver]]\ncomponent = 'shop/win'\nreason = 'r'";
    EXPECT_TRUE(world.check({"a.go"}).findings("waiver-unused").empty());
    EXPECT_TRUE(
        platform_world({"a.go", "a_windows.go"}).release().is("fail", "component-absent", {{"component", "shop/win"}}));
}

TEST(Platforms, AProjectsSourceForOneSystemIsRequiredThere) {
    const Files files{
        {"src/Core/Core.csproj",
         csproj(R"x(<ItemGroup><Compile Remove="Price.cs" Condition="'$(OS)' == 'Windows_NT'"/></ItemGroup>)x")}};
    const Modules held{{"Core", {cart}}, {"Differ", {compare}}};
    EXPECT_TRUE(shop_world(cobertura(held), files).check({price}).is("fail", "file-not-measured"));
    EXPECT_TRUE(shop_world(cobertura(held, {.prefix = "C:/shop/"}), files).check({price}).is("pass", "file-uncertain"));
}

TEST(Twins, TargetsWithTheSameSourcesAreOneWhereSharedFilesAreCounted) {
    World world{.files = {{"covscope.toml",
                           "[[component]]\nname = 'core'\nsources = ['core.c', 'util.c']\n[[component]]\nname = "
                           "'zip'\nsources = ['zip.c', 'util.c', 'zip.h']\n"
                           "[[component]]\nname = 'zip-static'\nsources = ['zip.c', 'util.c']\n"},
                          {"zip.h", ""}},
                .reports = {{"out/report", lcov({{"", {"core.c", "util.c"}}}, {.line = 1})}}};
    for (const char* path : {"core.c", "util.c", "zip.c"}) {
        world.files[path] = "int f(void) { return 1; }\n";
    }
    EXPECT_EQ(world.release().findings("component-absent").size(), 2);
    world.reports["out/report"] = lcov({{"", {"core.c", "util.c", "zip.c"}}}, {.line = 1});
    EXPECT_TRUE(world.release().is("pass"));
}

TEST(UnreadLanguages, AreUncertainAndNeverNoSource) {
    for (const std::string path : {"native/a.y", "native/a.l", "native/a.pyx", "native/a.S"}) {
        EXPECT_EQ(shop_world(cobertura(core_and_differ), {{path, "a: b { c(); }"}}).check({path}).status(path),
                  "uncertain")
            << path;
    }
    EXPECT_TRUE(shop_world(cobertura(core_and_differ), {{"native/a.hip", "int f() { return 1; }"}})
                    .check({"native/a.hip"})
                    .is("fail", "unowned-source"));
}

}  // namespace covscope::testing
