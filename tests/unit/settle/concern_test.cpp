// Tests of when a change is blamed for unmeasured code that it does not edit.
#include <gmock/gmock.h>

#include "unit/settle/worlds.hpp"

namespace covscope::testing {
namespace {

using ::testing::HasSubstr;

std::string excluding_files(const std::string& glob) {
    return coverlet_settings("<ExcludeByFile>" + glob + "</ExcludeByFile>");
}

}  // namespace

TEST(Untouched, HolesOfOthersAreOnlyCounted) {
    const Outcome outcome =
        shop_world(cobertura(without_price), {{cart, class_with("Cart", method("Save"))}})
            .check_change(
                {{cart, "// The cart.\n" + replace_all(class_with("Cart", method("Save")), ";\npublic", "; public")}});
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(outcome.json["findings"].size(), 0U) << outcome.out;
    EXPECT_EQ(outcome.count("files_left_out"), 1);
}

TEST(Untouched, AFilterInAMakefileIsComparedWithTheBase) {
    const std::string recipe = "test:\n\tdotnet test /p:CollectCoverage=true /p:ExcludeByFile=";
    const World world = shop_world(cobertura(without_price), {{"Makefile", recipe + "**/Old.cs\n"}});
    EXPECT_TRUE(
        world.check_change({{"Makefile", recipe + "**/Price.cs\n"}}).is("fail", "scope-lost", {{"path", price}}));
}

TEST(Untouched, AHoleIsRedWhenTheChangeTakesAwayItsExcuse) {
    const World waived =
        shop_world(cobertura(without_price), {{"covscope.toml", waiver_table("path = '" + price + "'")}});
    const Outcome outcome = waived.check_change({{"covscope.toml", ""}});
    EXPECT_TRUE(outcome.is("fail", "file-absent", {{"path", price}}));
    EXPECT_THAT(outcome.finding("file-absent", "cause"),
                HasSubstr("the waiver for path " + price + " covered it at the base"));

    EXPECT_TRUE(shop_world(cobertura(core_only))
                    .adopted()
                    .check_change({{debt_file, std::nullopt}})
                    .is("fail", "component-absent"));
    EXPECT_TRUE(shop_world(cobertura(core_and_differ), {{cart, class_with("Cart", method("Save"))}})
                    .adopted()
                    .check_change({{debt_file, std::nullopt}})
                    .is("fail", "function-not-measured", {{"name", "Cart.Save"}}));
}

TEST(Untouched, ARespeltFilterEntryNeedsItsWaiverRespelt) {
    const World world =
        shop_world(cobertura(without_price), {{"a.runsettings", excluding_files("**/Price.cs")}}).adopted();
    EXPECT_TRUE(world.check_change({{"a.runsettings", excluding_files("**/Core/Price.cs")}}).is("fail", "file-absent"));
    EXPECT_TRUE(world
                    .check_change({{"a.runsettings", excluding_files("**/Core/Price.cs")},
                                   {"covscope.toml", waiver_table("filter = '**/Core/Price.cs'")}})
                    .is("pass"));
}

TEST(Untouched, ARenamedFileLeavesTheWaiverOfItsFunctionBehind) {
    World world = shop_world(cobertura({{"Core", {"src/Core/Basket.cs", price}}, {"Differ", {compare}}}),
                             {{cart, class_with("Cart", method("Save"))},
                              {"covscope.toml", waiver_table("path = '" + cart + "'\nfunction = 'Cart.Save'")}});
    world.renamed_from = {{"src/Core/Basket.cs", cart}};
    EXPECT_TRUE(world.check_change({}).is("fail", "function-not-measured", {{"name", "Cart.Save"}}));
}

TEST(Untouched, CodeThatTheChangeMakesShipMustBeMeasured) {
    const std::string tool = "[[component]]\nname = 'Differ'\nrole = 'tool'\n";
    EXPECT_TRUE(shop_world(cobertura(core_only), {{"covscope.toml", tool}})
                    .check_change({{"covscope.toml", ""}})
                    .is("fail", "component-absent"));
    const Files with_hole{{"covscope.toml", tool}, {compare, class_with("Compare", method("Save"))}};
    EXPECT_TRUE(shop_world(cobertura(core_and_differ), with_hole)
                    .check_change({{"covscope.toml", ""}})
                    .is("fail", "function-not-measured"));
    const Files removed{{"src/Core/Core.csproj", csproj(R"(<ItemGroup><Compile Remove="Price.cs"/></ItemGroup>)")}};
    EXPECT_TRUE(shop_world(cobertura(without_price), removed)
                    .check_change({{"src/Core/Core.csproj", csproj()}})
                    .is("fail", "file-absent"));
}

TEST(Untouched, WithADebtFileAnUnloadedFileIsBlamedOnEvidence) {
    const std::string next = "export function next(n) {\n  return n + 1;\n}\n";
    const std::string test = "import { next } from './tax.js';\ntest('adds', () => next(1));\n";
    World world{.files = {{"package.json", R"({"name": "shop"})"},
                          {"src/cart.js", next},
                          {"src/tax.js", next},
                          {"src/tax.test.js", test},
                          {"src/cart.test.js", "test('is', () => 1);\n"}},
                .reports = {{"out/report", lcov({{"", {"src/cart.js"}}}, {.line = 2})}}};
    EXPECT_EQ(loud_rules(world.check_change({{"src/tax.test.js", std::nullopt}})), Strings{})
        << "nothing shows that it was measured";
    world.files[debt_file] = "version = 1\n[holes]\n";
    EXPECT_TRUE(
        world.check_change({{"src/tax.test.js", std::nullopt}}).is("fail", "file-absent", {{"path", "src/tax.js"}}));
    EXPECT_TRUE(
        world.check_change({{"src/tax.test.js", replace_all(test, "test(", "test.skip(")}}).is("fail", "file-absent"));
    EXPECT_TRUE(world.check_change({{"src/cart.test.js", "test('is', () => 2);\n"}})
                    .is("pass", "file-absent", {{"level", "warning"}}));
    EXPECT_EQ(loud_rules(world.check_change({{"src/cart.js", replace_all(next, "+ 1", "+ 2")}})), Strings{});
}

TEST(LeavingTheGate, UnderAnOldWaiverIsShown) {
    const std::string moved = "src/tools/Differ/Price.cs";
    for (const char* subject : {"component = 'Differ'", "path = 'src/tools'"}) {
        World world = shop_world(cobertura({{"Core", {cart}}}), {{"covscope.toml", waiver_table(subject)}});
        world.renamed_from = {{moved, price}};
        EXPECT_EQ(loud_rules(world.check_change({})), Strings{"scope-narrowed"}) << subject;
        world.renamed_from = {{moved, compare}};
        world.reports["out/report"] = cobertura(core_only);
        EXPECT_EQ(loud_rules(world.check_change({})), Strings{}) << subject;
    }
    World listed = shop_world(cobertura({{"Core", {cart}}, {"Differ", {compare, moved}}}, {.hits = 1}),
                              {{"covscope.toml", waiver_table("path = 'src/tools'")}});
    listed.renamed_from = {{moved, price}};
    EXPECT_TRUE(listed.check_change({}).is("pass", "scope-narrowed", {{"path", moved}}));

    const World filtered =
        shop_world(cobertura(without_price), {{"covscope.toml", waiver_table("component = 'Core'")}});
    EXPECT_EQ(loud_rules(filtered.check_change({{"a.runsettings", excluding_files("**/Price.cs")}})),
              Strings{"scope-narrowed"});
}

TEST(LeavingTheGate, AFunctionThatBecomesConditionalOrFilteredIsLost) {
    const auto with_members = [](const std::string& members) {
        return shop_world(cobertura(core_and_differ), {{cart, class_with("Cart", members)}});
    };
    const Fields save{{"name", "Cart.Save"}};
    EXPECT_TRUE(with_members(method("Save"))
                    .check_change({{cart, class_with("Cart", "#if !DEBUG\n" + method("Save") + "#endif\n")}})
                    .is("fail", "scope-lost", save));
    const auto excluding = [](const std::string& attribute) {
        return Files{
            {"a.runsettings", coverlet_settings("<ExcludeByAttribute>" + attribute + "</ExcludeByAttribute>")}};
    };
    EXPECT_TRUE(
        with_members(method("Save", true)).check_change(excluding("CompilerGenerated")).is("fail", "scope-lost", save));
    const Outcome marked = with_members("    [Obsolete]\n" + method("Save")).check_change(excluding("Obsolete"));
    EXPECT_TRUE(marked.is("fail", "scope-lost", save));
    EXPECT_THAT(marked.finding("scope-lost", "cause"), HasSubstr("a.runsettings:4 excludes its attribute Obsolete"));

    World old = with_members(method("Save", true));
    old.files.merge(excluding("CompilerGenerated"));
    EXPECT_EQ(loud_rules(old.check_change(excluding("CompilerGenerated,Obsolete"))), Strings{});
}

TEST(LeavingTheGate, AMeasuredFunctionMayGainAFormForAnotherPlatform) {
    World world = shop_world(cobertura(core_and_differ), {{cart, class_with("Cart", method("Save"))}});
    world.reports["out/more"] = lcov({{"", {cart}}}, {.line = 10});
    const std::string both =
        "#if WINDOWS\n" + replace_all(method("Save"), "*", "-") + "#else\n" + method("Save") + "#endif\n";
    EXPECT_EQ(loud_rules(world.check_change({{cart, class_with("Cart", both)}})), Strings{"function-uncertain"});
}

TEST(Baseline, ARenameMovesOnlyItsOwnFile) {
    const std::string next = "export function next(n) {\n  return n + 1;\n}\n";
    World world{
        .files = {{"package.json", R"({"name": "root", "workspaces": ["packages/*"]})"},
                  {"src/index.js", next},
                  {"packages/a/package.json", R"({"name": "a"})"},
                  {"packages/a/src/index.js", next},
                  {"packages/a/src/x.js", next}},
        .reports = {{"out/report", lcov({{"", {"src/main.js", "packages/a/src/x.js"}}}, {.line = 2})}},
        .baseline = lcov({{"", {"src/index.js", "packages/a/src/x.js", "packages/a/src/index.js"}}}, {.line = 2}),
        .renamed_from = {{"src/main.js", "src/index.js"}}};
    EXPECT_TRUE(world.check_change({}).is("fail", "coverage-lost", {{"path", "packages/a/src/index.js"}}));
}

TEST(WaiverPaths, ANegatedOneIsTakenOutOfTheList) {
    const std::string other = "src/tools/Differ/Other.cs";
    const World world = shop_world(
        cobertura(core_only),
        {{other, csharp("Other")}, {"covscope.toml", waiver_table("path = ['src/tools/**', '!**/Compare.cs']")}});
    EXPECT_TRUE(world.check({compare}).is("fail", "component-not-measured"));
    EXPECT_EQ(world.check({other}).status(other), "waived");
    EXPECT_TRUE(
        world.check_change({{"covscope.toml", waiver_table("path = 'src/tools/**'")}}).is("pass", "scope-narrowed"));
}

}  // namespace covscope::testing
