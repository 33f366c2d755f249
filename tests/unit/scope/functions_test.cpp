#include <gmock/gmock.h>

#include "support/world.hpp"

namespace covscope::testing {
namespace {

using ::testing::HasSubstr;

const std::string refund = "    public int Refund(int n)\n    {\n        Check(n);\n        return -n;\n    }\n";

/// The class Cart with `members` added from line 5. The tests' reports list only line 4.
std::string cart_with(const std::string& members) {
    return replace_all(csharp("Cart"), "\n}\n", "\n" + members + "}\n");
}

World shop_with_members(const std::string& members, Files more = {}) {
    more[cart] = cart_with(members);
    return shop_world(cobertura(core_and_differ), more);
}

Files coverlet_settings(const std::string& lists) {
    return {{"ci.runsettings",
             "<RunSettings><DataCollectionRunSettings><DataCollectors><DataCollector friendlyName=\"XPlat code "
             "coverage\">\n<Configuration>" +
                 lists +
                 "</Configuration></DataCollector></DataCollectors></DataCollectionRunSettings></RunSettings>"}};
}

}  // namespace

TEST(Functions, ANewOneWithNoLineFailsAndPointsToAnOldReport) {
    const Outcome outcome = shop_with_members("").check_change({{cart, cart_with(refund)}});
    EXPECT_TRUE(outcome.is("fail", "function-not-measured", {{"path", cart}, {"name", "Cart.Refund"}, {"line", 5}}));
    EXPECT_THAT(outcome.finding("function-not-measured", "cause"), HasSubstr("earlier revision"));
    EXPECT_EQ(outcome.status(cart), "not-measured");
}

TEST(Functions, CheckJudgesOnlyThoseWhoseCodeChanged) {
    const World world = shop_with_members(refund);
    const auto after = [&](const std::string& from, const std::string& to) {
        return world.check_change({{cart, replace_all(cart_with(refund), from, to)}});
    };
    EXPECT_TRUE(after("+ 1", "+ 2").is("pass"));
    EXPECT_TRUE(after("return -n;", "// Why.\n  return  -n;").is("pass"));
    EXPECT_TRUE(after("-n", "-2").is("fail", "function-not-measured", {{"cause", "unknown"}}));
    EXPECT_TRUE(after("        Check(n);\n", "").is("fail", "function-not-measured"));
    const Outcome release = world.release();
    EXPECT_TRUE(release.is("fail", "function-not-measured", {{"name", "Cart.Refund"}}));
    EXPECT_EQ(release.count("functions"), 4);
    EXPECT_EQ(release.count("functions_absent"), 1);
}

TEST(Functions, AChangedFileWithNoOutlineWarnsAtThePlaceAndKeepsItsListedLines) {
    const std::string text = "export function a() {\n  return 1;\n}\n";
    const auto after_adding = [&](const std::string& path, const std::string& more) {
        return World{.files = {{"package.json", R"({"name": "shop"})"}, {path, text}},
                     .reports = {{"out/report", "SF:" + path + "\nDA:2,1\nDA:6,0\nend_of_record\n"}}}
            .check_change({{path, text + more}});
    };
    const Outcome outcome = after_adding("src/a.js", "/* Left open.\nexport function b() {\n  return 2;\n}\n");
    EXPECT_TRUE(outcome.is("pass", "file-not-outlined", {{"path", "src/a.js"}, {"line", 4}, {"level", "warning"}}));
    EXPECT_THAT(outcome.finding("file-not-outlined", "cause"), HasSubstr("at line 4 it is hard to read"));
    EXPECT_EQ(outcome.json["patch"]["lines"], 1);
    EXPECT_EQ(outcome.json["patch"]["lines_hit"], 0);
    EXPECT_EQ(
        after_adding("src/a.js", "\nexport function b() {\n  return 2;\n}\n").findings("file-not-outlined").size(), 0U);
}

TEST(Functions, AConditionThatAllFrameworksMakeTrueExcusesNothing) {
    const auto with_frameworks = [](const std::string& frameworks) {
        return shop_with_members(
            "", {{"src/Core/Core.csproj", "<Project Sdk=\"Microsoft.NET.Sdk\"><PropertyGroup><TargetFrameworks>" +
                                              frameworks + "</TargetFrameworks></PropertyGroup></Project>"}});
    };
    const Files function{{cart, cart_with("#if NET8_0_OR_GREATER\n" + refund + "#endif\n")}};
    const Files file{{"src/Core/Pay.cs", "#if NET8_0_OR_GREATER\n" + csharp("Pay") + "#endif\n"}};
    EXPECT_TRUE(with_frameworks("net8.0;net9.0").check_change(function).is("fail", "function-not-measured"));
    EXPECT_TRUE(with_frameworks("net8.0;net9.0").check_change(file).is("fail", "file-not-measured"));
    EXPECT_TRUE(with_frameworks("net8.0;net472").check_change(function).is("pass", "function-uncertain"));
    EXPECT_TRUE(with_frameworks("net8.0;net472").check_change(file).is("pass", "file-uncertain"));
}

TEST(Functions, AProjectOfAutoPropertiesAloneIsNotRequired) {
    const auto with_address = [](const std::string& members) {
        return shop_with_members("", {{"src/Contracts/Contracts.csproj", csproj()},
                                      {"src/Contracts/Address.cs", "public class Address { " + members + " }\n"}})
            .release();
    };
    EXPECT_TRUE(with_address("public string City { get; set; }").is("pass"));
    EXPECT_TRUE(with_address("public string City { get; set; } public int Size => 1;").is("fail", "component-absent"));
}

TEST(Functions, AMarkOnAllOfThemFailsThoughAReportListsTheImports) {
    const std::string text = "import os\ndef a(n):\n    return n\ndef b(n):\n    return n\n";
    const World world{.files = {{"pyproject.toml", "[project]\nname = 'shop'\n"}, {"shop/a.py", text}},
                      .reports = {{"out/report", "SF:shop/a.py\nDA:1,1\nDA:5,1\nend_of_record\n"}}};
    EXPECT_TRUE(world.check_change({{"shop/a.py", replace_all(text, "(n):", "(n):  # pragma: no cover")}})
                    .is("fail", "file-not-measured"));
    EXPECT_TRUE(world.check_change({{"shop/a.py", replace_all(text, "a(n):", "a(n):  # pragma: no cover")}})
                    .is("pass", "scope-narrowed"));
}

TEST(Functions, InPythonIndentationIsCodeAndADefLineIsNoEvidence) {
    const std::string text = "def a(n):\n    return n\ndef b(n):\n    if n:\n        n = 1\n    return n\n";
    const World world{.files = {{"pyproject.toml", "[project]\nname = 'shop'\n"}, {"shop/a.py", text}},
                      .reports = {{"out/report", "SF:shop/a.py\nDA:1,1\nDA:2,1\nDA:3,1\nend_of_record\n"}}};
    EXPECT_TRUE(world.check_change({{"shop/a.py", replace_all(text, "1\n    return", "1\n        return")}})
                    .is("fail", "function-not-measured", {{"name", "b"}}));

    World marked = world;
    marked.files[".coveragerc"] = "[report]\nexclude_also =\n    def b\\(\n";
    EXPECT_TRUE(marked.release().is("pass"));
}

TEST(Functions, AnInnerOneIsNoEvidenceForTheOuterNorTheOtherWayRound) {
    const std::string members = "void Run() {\n  Start(() => {\n    Step();\n  });\n}\n";
    const auto with_line = [&](int line) {
        World world = shop_with_members(members);
        world.reports["out/more"] = lcov({{"", {cart}}}, {.line = line});
        return world.release();
    };
    EXPECT_EQ(with_line(7).finding("function-not-measured", "name"), "Cart.Run");
    EXPECT_EQ(with_line(6).finding("function-not-measured", "name"), "Cart.Run.<lambda>");
    EXPECT_EQ(shop_with_members(members).release().findings("function-not-measured").size(), 1);
}

TEST(Functions, UnderAConditionWarnsAndCountsAsMissed) {
    World world = shop_with_members("");
    const Files edit{{cart, cart_with("#if NET462\n" + refund + "#endif\n")}};
    EXPECT_TRUE(world.check_change(edit).is("pass", "function-uncertain", {{"name", "Cart.Refund"}}));
    world.fail_under = 50;
    const Outcome outcome = world.check_change(edit);
    EXPECT_TRUE(outcome.is("fail", "patch-coverage", {{"line", 8}}));
    EXPECT_EQ(outcome.json["patch"]["lines"], 2);
}

TEST(Functions, AMarkExcusesAndANewOneWarns) {
    const std::string marked = "[ExcludeFromCodeCoverage]\n" + refund;
    EXPECT_TRUE(shop_with_members(refund)
                    .check_change({{cart, cart_with(marked)}})
                    .is("pass", "scope-narrowed", {{"name", "Cart.Refund"}}));
    World world = shop_with_members(marked);
    world.strict = true;
    EXPECT_TRUE(world.check_change({{cart, cart_with(replace_all(marked, "-n", "0"))}}).is("pass"));
    EXPECT_TRUE(world.release().is("pass"));

    const std::string obsolete = "[Obsolete]\n" + refund;
    EXPECT_TRUE(shop_with_members(obsolete).release().is("fail"));
    EXPECT_TRUE(shop_with_members(obsolete, coverlet_settings("<ExcludeByAttribute>Obsolete</ExcludeByAttribute>"))
                    .release()
                    .is("pass"));
}

TEST(Functions, TheCauseIsTheSettingThatDropsIt) {
    const auto cause = [](const std::string& members, const Files& settings) {
        return shop_with_members(members, settings).release().finding("function-not-measured", "cause");
    };
    const Files generated = coverlet_settings("<ExcludeByAttribute>CompilerGeneratedAttribute</ExcludeByAttribute>");
    EXPECT_THAT(cause("async Task Run() { await Step(); }\n", generated),
                HasSubstr("ci.runsettings:2 excludes CompilerGeneratedAttribute"));
    EXPECT_EQ(cause(refund, generated), "unknown");
    World with_local = shop_world(cobertura(core_and_differ));
    with_local.files[cart] =
        "class Cart\n{\n  int Add(int n) {\n    Log(n);\n    int Next() {\n      return n + 1;\n    }\n}}\n";
    EXPECT_THAT(with_local.release().finding("function-not-measured", "cause"), HasSubstr("a local function"));
    EXPECT_THAT(cause("}\nclass Tax {\n" + refund, coverlet_settings("<Exclude>[*]*.Tax</Exclude>")),
                HasSubstr("[*]*.Tax"));
    const Files by_name{
        {"ci.runsettings",
         "<RunSettings><DataCollectionRunSettings><DataCollectors><DataCollector friendlyName=\"Code "
         "Coverage\"><Configuration><CodeCoverage>"
         "<Functions><Exclude><Function>.*\\.Refund\\(.*</Function></Exclude></Functions>"
         "</CodeCoverage></Configuration></DataCollector></DataCollectors></DataCollectionRunSettings></RunSettings>"}};
    EXPECT_THAT(cause(refund, by_name), HasSubstr("Refund"));
}

TEST(Functions, AWaiverCoversOneFunctionAndNoOther) {
    const std::string waiver = "[[waiver]]\npath = '" + cart + "'\nfunction = ['Cart.Refund']\nreason = 'Old'\n";
    World world = shop_with_members(refund, {{"covscope.toml", waiver}});
    world.strict = true;
    world.fail_under = 100;
    EXPECT_TRUE(world.release().is("pass", "function-not-measured", {{"level", "note"}}));
    EXPECT_TRUE(world.check({price}).is("pass"));
    const Outcome changed = world.check_change({{cart, cart_with(replace_all(refund, "-n", "0"))}});
    EXPECT_TRUE(changed.is("pass"));
    EXPECT_EQ(changed.status(cart), "waived");
    EXPECT_EQ(changed.json["patch"]["lines"], 0);
    EXPECT_TRUE(world.check_change({{cart, cart_with(refund + "int Tax() { return 1; }\n")}})
                    .is("fail", "function-not-measured", {{"name", "Cart.Tax"}}));
    EXPECT_TRUE(shop_with_members("", {{"covscope.toml", waiver}}).release().is("pass", "waiver-unused"));
    world.reports["out/report"] = cobertura({{"Core", {price}}, {"Differ", {compare}}});
    EXPECT_TRUE(world.release().is("fail", "file-absent", {{"level", "error"}}));
}

TEST(Functions, ThoseOfGeneratedCodeAreNotJudged) {
    World world = shop_world(lcov(core_and_differ, {.line = 4}), {{cart, "// <auto-generated/> " + cart_with(refund)}});
    EXPECT_TRUE(world.release().is("pass"));
    EXPECT_EQ(world.check({cart}).json["patch"]["lines"], 0);
}

TEST(Functions, ExplainListsThemOrSaysWhyNot) {
    const Json::Value functions = shop_with_members(refund).explain(cart).json["functions"];
    ASSERT_EQ(functions.size(), 2);
    EXPECT_EQ(functions[0]["result"], "measured");
    EXPECT_EQ(functions[1]["name"], "Cart.Refund");
    EXPECT_EQ(functions[1]["result"], "not-measured");
    const World damaged = shop_with_members("int Open() { {\n");
    EXPECT_THAT(damaged.explain(cart).out, HasSubstr("its functions are not judged"));
    EXPECT_TRUE(damaged.release().is("pass"));
}

TEST(Hits, InTestsAloneAreNothingExecuted) {
    World world = shop_world(lcov(core_and_differ, {.hits = 0}) + lcov({{"", {"tests/Shop.Tests/CartTests.cs"}}}));
    EXPECT_TRUE(world.check({cart}).is("empty", "nothing-executed"));

    const std::string code = "pub fn a() -> u8 { 1 }\n#[test]\nfn b() { assert!(true); }\n";
    world = {.files = {{"Cargo.toml", "[package]\nname = 'shop'\n"}, {"src/lib.rs", code}},
             .reports = {{"out/report", "SF:src/lib.rs\nDA:1,0\nDA:3,1\nend_of_record\n"}}};
    EXPECT_TRUE(world.release().is("empty", "nothing-executed"));
}

TEST(Hits, AChangedComponentWhoseOwnTestsDidNotRunFails) {
    const std::string report = lcov(core_only) + lcov({{"", {compare}}}, {.hits = 0});
    EXPECT_TRUE(shop_world(report).check({compare}).is("pass", "component-never-ran", {{"level", "warning"}}));
    const World tested =
        shop_world(report, {{"tests/Differ.Tests/Differ.Tests.csproj",
                             csproj("<PropertyGroup><IsTestProject>true</IsTestProject></PropertyGroup>")}});
    EXPECT_TRUE(tested.check({compare}).is("fail", "component-never-ran", {{"component", "Differ"}}));
    EXPECT_TRUE(tested.check({cart}).is("pass", "component-never-ran"));
}

}  // namespace covscope::testing
