#include <gmock/gmock.h>

#include "support/world.hpp"

namespace covscope::testing {
namespace {

/// A world in which Cart.cs has one method with `statements` from line 4, and the lcov `records` for that file.
World cart_with_lines(const std::string& statements, const std::string& records) {
    return shop_world("SF:" + cart + "\n" + records + "end_of_record\n" + lcov({{"", {price}}}),
                      {{cart, "class Cart {\nvoid Run()\n{\n" + statements + "}\n}\n"}});
}

/// Only the first of Cart's four statements has a hit, and only one of that statement's two branches was taken.
World quarter_covered(double threshold) {
    World world = cart_with_lines("A();\nB();\n// Why.\nC();\nD();\n",
                                  "DA:4,1\nBRDA:4,0,0,1\nBRDA:4,0,1,0\nDA:5,0\nDA:6,1\nDA:7,0\nDA:8,0\n");
    world.fail_under = threshold;
    return world;
}

}  // namespace

TEST(PatchCoverage, HoldsAtTheThresholdAndFailsJustAbove) {
    const Outcome outcome = quarter_covered(25).check({cart});
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_THAT(outcome.out, ::testing::HasSubstr("1 of 4 changed lines (25%), 1 of 2 branches (50%)"));
    EXPECT_THAT(outcome.out, ::testing::HasSubstr("5-8"));
    EXPECT_TRUE(quarter_covered(25.1).check({cart}).is("fail", "patch-coverage", {{"path", cart}, {"line", 5}}));
}

TEST(PatchCoverage, CannotBeJudgedFromAReportWithHitsOnlyInItsTotals) {
    const auto jacoco = [](const std::string& line, const std::string& covered) {
        return R"(<report><package name="src.Core"><sourcefile name="Cart.cs">)" + line +
               R"(<counter type="LINE" missed="0" covered=")" + covered + R"("/></sourcefile></package></report>)";
    };
    EXPECT_TRUE(shop_world(jacoco(R"(<line nr="4"/>)", "0")).check({cart}).is("empty", "nothing-executed"));
    EXPECT_TRUE(shop_world(jacoco(R"(<line nr="4" ci="0"/>)", "1")).check({cart}).is("empty", "nothing-executed"));

    World world = shop_world(jacoco(R"(<line nr="4"/>)", "1"));
    EXPECT_TRUE(world.check({cart}).is("pass"));
    EXPECT_EQ(world.check({cart}).json["patch"]["lines"], 0);
    EXPECT_TRUE(world.check({cart}).findings("component-never-ran").empty());
    world.fail_under = 0;
    EXPECT_THAT(world.check({cart}).finding("patch-coverage", "cause"),
                ::testing::HasSubstr("does not say which lines ran"));
    world.reports["out/lcov.info"] = lcov(core_only);
    EXPECT_TRUE(world.check({cart}).is("pass"));
}

TEST(PatchCoverage, IsNotJudgedWhileTheScopeIsRed) {
    const Outcome outcome = quarter_covered(90).check({cart, compare});
    EXPECT_TRUE(outcome.is("fail", "component-not-measured"));
    EXPECT_TRUE(outcome.findings("patch-coverage").empty());
    EXPECT_THAT(outcome.out, ::testing::HasSubstr("not computed, since 1 changed file is not measured"));
}

TEST(PatchCoverage, WithNoExecutableLineHoldsOnlyIfNoFileIsUncertain) {
    World world = quarter_covered(100);
    world.files["src/Core/Old.cs"] = "#if NET462\n" + csharp("Old") + "#endif\n";
    EXPECT_TRUE(world.check({"README.md"}).is("pass"));
    EXPECT_THAT(world.check({"README.md"}).out, ::testing::HasSubstr("adds no statement"));
    EXPECT_TRUE(world.check({"src/Core/Old.cs"}).is("fail", "patch-coverage"));
    world.files["covscope.toml"] = "[[waiver]]\npath = 'src/Core/Old.cs'\nreason = 'Old framework'\n";
    EXPECT_TRUE(world.check({"src/Core/Old.cs"}).is("pass"));
}

TEST(PatchCoverage, LinesOfTestsDoNotRaiseIt) {
    const std::string test = "tests/Shop.Tests/CartTests.cs";
    World world = quarter_covered(30);
    world.reports["out/tests"] = lcov({{"", {test}}});
    EXPECT_TRUE(world.check({cart, test}).is("fail", "patch-coverage"));
}

TEST(PatchCoverage, AHitEndsARangeOfMisses) {
    const World world = cart_with_lines("A();\nB();\nC();\nD();\n", "DA:4,0\nDA:5,0\nDA:6,1\nDA:7,0\n");
    EXPECT_THAT(world.check({cart}).out, ::testing::HasSubstr("4-5, 7"));
}

TEST(PatchCoverage, ALineThatIsNotListedTakesTheResultOfItsStatement) {
    World world = cart_with_lines("A(1,\n2);\nvar b =\nB(1,\n// Why.\n2);\nint c;\n", "DA:4,1\nDA:7,0\n");
    EXPECT_THAT(world.check({cart}).out, ::testing::AllOf(::testing::HasSubstr("2 of 5"), ::testing::HasSubstr("6-9")));
}

TEST(PatchCoverage, ABranchOfAnIfThatNoReportListsIsMissed) {
    const World world = cart_with_lines("#if A\nA();\n#else\nint b;\nB();\n#endif\n", "DA:8,1\n");
    EXPECT_THAT(world.check({cart}).out, ::testing::HasSubstr("1 of 2 changed lines"));
}

TEST(PatchCoverage, AnUncertainFileCountsAsMissedAndWaivedCodeNotAtAll) {
    World world = shop_world(lcov(core_only), {{"src/Core/Old.cs", "#if NET462\n" + csharp("Old") + "#endif\n"}});
    EXPECT_THAT(world.check({cart, "src/Core/Old.cs"}).out, ::testing::HasSubstr("1 of 2 changed lines"));
    world = quarter_covered(100);
    world.files["covscope.toml"] = "[[waiver]]\npath = ['src/Core/Cart.cs']\nreason = 'Later'\n";
    EXPECT_THAT(
        world.check({cart, price}).out,
        ::testing::HasSubstr("1 of 1 changed line (100%), which leaves out waived or recorded code in 1 changed file"));
}

TEST(PatchCoverage, NeverAsksForATestOfALineThatNoReportLists) {
    World world = cart_with_lines("A();\n#if NET462\nB();\n#endif\n", "DA:4,1\n");
    world.fail_under = 100;
    const Outcome unlisted = world.check({cart});
    EXPECT_EQ(unlisted.finding("lines-missed", "message"), "no report measures the changed line 6 of " + cart);
    EXPECT_THAT(unlisted.finding("patch-coverage", "fix"), ::testing::StartsWith("no report measures those lines"));

    const Outcome both = cart_with_lines("A();\nB();\n#if NET462\nC();\n#endif\n", "DA:4,1\nDA:5,0\n").check({cart});
    EXPECT_EQ(both.finding("lines-missed", "message"), "no test runs the changed line 5 of " + cart);
    EXPECT_EQ(both.findings("lines-missed", {{"line", 7}}).size(), 1);
}

TEST(PatchCoverage, WithNoThresholdIsShownOnlyWhereThereAreLines) {
    const World world = shop_world(lcov(core_only));
    EXPECT_THAT(world.check({cart}).out, ::testing::HasSubstr("patch coverage: 1 of 1"));
    for (const std::string& path : {compare, std::string("README.md")}) {
        EXPECT_THAT(world.check({path}).out, ::testing::Not(::testing::HasSubstr("patch coverage")));
    }
}

}  // namespace covscope::testing
