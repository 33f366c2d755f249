#include <gmock/gmock.h>

#include "unit/thresholds/packages.hpp"

namespace covscope::testing {

using ::testing::HasSubstr;

TEST(NewCode, ARewrappedStatementIsOldAndCounted) {
    World world = python_world({{till, python_total + python_refund}}, record_of(till, {1, 2, 3}, {4, 5, 8}));
    world.changed_lines = {{5, 7}};
    world.fail_under = 100;
    const Outcome outcome = world.check_change(
        {{till, python_total + replace_all(python_refund, "('too much')", "(\n            \"too much\",\n        )")}});
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(patch_of(outcome), "0/0");
    EXPECT_EQ(outcome.count("lines_moved"), 3);
    EXPECT_THAT(outcome.out, HasSubstr("3 changed lines were only moved or reformatted"));
}

TEST(NewCode, AMovedFunctionIsOldAndACopyIsNew) {
    const std::string other = "src/shop/refund.py";
    const std::string moved = record_of(other, {1}, {2, 3, 4});
    World world = python_world({{till, python_total + python_refund}}, record_of(till, {1, 2}) + moved);
    EXPECT_EQ(patch_of(world.check_change({{till, python_total}, {other, python_refund}})), "0/0");
    world.reports["out/report"] = record_of(till, {1, 2, 3}, {4, 5, 6}) + moved;
    EXPECT_EQ(patch_of(world.check_change({{other, python_refund}})), "0/3");
}

TEST(NewCode, OnlyTheChangedLinesOfANewStatementCountButAllItsBranchesDo) {
    const std::string before = "export function f(a) {\n  return g(a ? 1 : 2,\n    3,\n    4,\n    5);\n}\n";
    World world = npm_world({{basket, before}}, record_of(basket, {2}, {}, "BRDA:2,0,0,1\nBRDA:2,0,1,0\n"));
    world.changed_lines = {{4, 4}};
    const Outcome edited = world.check_change({{basket, replace_all(before, "4,", "6,")}});
    EXPECT_EQ(patch_of(edited), "1/1");
    EXPECT_EQ(edited.json["patch"]["branches"], 2);

    world.changed_lines = {};
    EXPECT_EQ(patch_of(world.check_change({{basket, replace_all(before, "    4,\n", "")}})), "1/1");
}

TEST(NewCode, AnOldStatementEndsARangeOfMissedLines) {
    const std::string before = "def f(n):\n    keep(n)\n";
    const Outcome outcome = python_world({{till, before}}, record_of(till, {1}, {2, 3, 4}))
                                .check_change({{till, "def f(n):\n    first(n)\n    keep( n )\n    last(n)\n"}});
    EXPECT_EQ(outcome.findings("lines-missed").size(), 2U);
    EXPECT_EQ(patch_of(outcome), "0/2");
}

TEST(NewCode, ALoneBraceIsNoStatement) {
    const std::string more = "export function fail() {\n  stop();\n}\n";
    const World world = npm_world({{basket, script_total}}, record_of(basket, {2, 4, 5}, {6}));
    EXPECT_EQ(patch_of(world.check_change({{basket, script_total + more}})), "1/1");
}

TEST(NewCode, EachReportGivesAStatementItsResultBeforeTheyAreJoined) {
    const std::string order = "export function order(n) {\n  return {\n    count: n,\n  };\n}\n";
    World world = npm_world({{basket, script_total}}, record_of(basket, {}, {1, 2, 3, 4, 5, 6, 7, 8}));
    world.reports["out/other"] = record_of(basket, {2, 5});
    world.fail_under = 100;
    EXPECT_TRUE(world.check_change({{basket, script_total + order}}).is("pass"));
    world.reports["out/other"] = record_of(basket, {2}, {5});
    EXPECT_TRUE(world.check_change({{basket, script_total + order}}).is("fail", "patch-coverage", {{"line", 5}}));
}

TEST(NewCode, AOneLineFunctionThatNeverRanIsMissed) {
    const auto with_hits = [](const std::string& hits) {
        const std::string functions = "FN:1,total\nFN:4,(anonymous_1)\nFNDA:1,total\nFNDA:" + hits + ",(anonymous_1)\n";
        return patch_of(npm_world({{basket, script_total}}, record_of(basket, {2, 4}, {}, functions))
                            .check_change({{basket, script_total + "export const tax = (n) => n * 2;\n"}}));
    };
    EXPECT_EQ(with_hits("0"), "0/1");
    EXPECT_EQ(with_hits("3"), "1/1");
}

TEST(NewCode, OnlySourcesOfRequiredComponentsCount) {
    World world = shop_world(lcov(core_and_differ));
    world.fail_under = 80;
    const Outcome outcome = world.check_change({{"deploy.ps1", "function Send {\n  Copy-Item a b\n}\nSend\n"}});
    EXPECT_TRUE(outcome.is("pass", "unowned-source"));
    EXPECT_EQ(patch_of(outcome), "0/0");
}

TEST(NewCode, AMeasuredFileWithNoComponentCountsOnlyIfItsBuildCouldNotBeRead) {
    World world = shop_world(lcov(core_and_differ) + record_of("app/next.c", {}, {3}));
    world.fail_under = 80;
    const Files edit{{"app/next.c", "int next(int n)\n{\n    return n + 1;\n}\n"}};
    EXPECT_THAT(world.check_change(edit).out, HasSubstr("leaves out 1 measured file of no required component"));
    world.files["meson.build"] = "project('app', 'c')\n";
    EXPECT_TRUE(world.check_change(edit).is("fail", "patch-coverage"));
}

TEST(NewCode, AFunctionThatIsOnlyReformattedIsNotJudgedButOneWithAnotherLiteralIs) {
    const std::string words = "export function words(s) {\n  return s.split(\" \");\n}\n";
    const World world = npm_world({{basket, script_total + words}}, record_of(basket, {2}));
    EXPECT_TRUE(world.check_change({{basket, script_total + replace_all(words, "\" \");", "' ')")}}).is("pass"));
    EXPECT_TRUE(world.check_change({{basket, script_total + replace_all(words, "\" \"", "\"\"")}})
                    .is("fail", "function-not-measured"));
}

TEST(NewCode, AFunctionThatMovesUnderAnOldWaiverNarrowsTheScope) {
    const std::string old = "src/shop/old.py";
    const std::string kept = "def kept(n):\n    return n * 3\n";
    for (const std::string& report : {std::string(), record_of(old, {1, 3}, {2, 4, 5, 6})}) {
        const World world = python_world({{till, python_total + python_refund},
                                          {old, kept},
                                          {"covscope.toml", "[[waiver]]\npath = '" + old + "'\nreason = 'Old'\n"}},
                                         record_of(till, {1, 2}) + report);
        const Outcome outcome = world.check_change({{till, python_total}, {old, kept + python_refund}});
        EXPECT_THAT(outcome.finding("scope-narrowed", "message"), HasSubstr("by a move from " + till));
    }
}

TEST(ExclusionComments, ANewOneNarrowsTheScopeAndAnOldOneExcuses) {
    const std::string guard = "def f(n):\n    if n > 5:  # pragma: no cover\n        stop(1)\n    return n\n";
    const std::string unmarked = replace_all(guard, "  # pragma: no cover", "");
    const auto narrowings = [](const std::string& before, const std::string& after) {
        World world = python_world({{till, before}}, record_of(till, {1, 4}));
        world.fail_under = 100;
        const Outcome outcome = world.check_change({{till, after}});
        EXPECT_TRUE(outcome.is("pass"));
        return outcome.findings("scope-narrowed", {{"line", 2}, {"last_line", 3}}).size();
    };
    EXPECT_EQ(narrowings("def f(n):\n    return n\n", guard), 1U);
    EXPECT_EQ(narrowings(unmarked, guard), 1U);
    EXPECT_EQ(narrowings(guard, replace_all(guard, "stop(1)", "stop(2)")), 0U);
    EXPECT_EQ(narrowings(guard, replace_all(replace_all(guard, "stop(1)", "stop(2)"), "5", "6")), 0U);
}

TEST(ExclusionComments, DeletingAnOldOneDoesNotExcuseANewOneElsewhere) {
    const std::string middle = "    n += 1\n    n *= 2\n";
    const std::string before =
        "def f(n):\n    if n > 5:  # pragma: no cover\n        stop(1)\n" + middle + "    return n\n";
    const std::string after =
        "def f(n):\n" + middle + "    while n:  # pragma: no cover\n        n = pay(n)\n    return n\n";
    const Outcome outcome = python_world({{till, before}}, record_of(till, {1, 2, 3, 6})).check_change({{till, after}});
    EXPECT_TRUE(outcome.is("pass", "scope-narrowed", {{"line", 4}, {"last_line", 5}}));
}

TEST(PatchThresholds, HoldIfNoMoreThanTheAllowedLinesAreMissed) {
    World world = python_world({{till, python_total}}, record_of(till, {1, 2, 3}, {4, 5, 6}));
    world.fail_under = 80;
    world.allow_missed = 2;
    const Files edit{{till, python_total + python_refund}};
    EXPECT_THAT(world.check_change(edit).finding("patch-coverage", "message"), HasSubstr("more than 2 have none"));
    world.allow_missed = 3;
    EXPECT_TRUE(world.check_change(edit).is("pass", "lines-missed"));
}

TEST(PatchThresholds, BranchesHaveTheirOwn) {
    World world = python_world({{till, python_total}, {"covscope.toml", "fail_under_branches = 51\n"}},
                               record_of(till, {1, 2, 3, 4, 6}, {5}, "BRDA:4,0,0,1\nBRDA:4,0,1,0\n"));
    const Files edit{{till, python_total + python_refund}};
    EXPECT_TRUE(world.check_change(edit).is("fail", "patch-coverage", {{"line", 4}}));
    world.allow_missed = 1;
    EXPECT_TRUE(world.check_change(edit).is("pass"));
    world.allow_missed = 0;
    world.fail_under_branches = 50;
    EXPECT_TRUE(world.check_change(edit).is("pass"));
    world.reports["out/report"] = record_of(till, {1, 2, 3, 4, 5, 6});
    EXPECT_TRUE(world.check_change(edit).is("empty", "nothing-checked"));
}

TEST(PatchThresholds, RelaxingOneInTheConfigurationNarrowsTheScope) {
    const std::string strict = "fail_under_branches = 70\nmin_coverage = 50\n[[component]]\nname = 'shop'\n";
    const World world = python_world({{till, python_total}, {"covscope.toml", strict + "min_coverage = 60\n"}},
                                     record_of(till, {1, 2}, {}, "BRDA:2,0,0,1\n"));
    const auto narrowings = [&](const std::string& settings) {
        return world.check_change({{"covscope.toml", settings}}).findings("scope-narrowed").size();
    };
    EXPECT_EQ(narrowings(strict + "min_coverage = 61\n"), 0U);
    EXPECT_EQ(narrowings("allow_missed = 3\n" + strict), 2U);
    EXPECT_EQ(narrowings(""), 3U);
}

}  // namespace covscope::testing
