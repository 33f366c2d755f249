#include <fmt/core.h>
#include <gmock/gmock.h>

#include "shipping/folders.hpp"
#include "support/memory.hpp"
#include "tests/baseline.hpp"
#include "unit/sets/scenario.hpp"

namespace covscope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

const std::string a_module = "def test_adds(): pass\n";

Result compared(const TestRuns& runs, const TestRuns& baseline, const std::function<tests::TestHistory()>& history) {
    return settled_tests({.baseline = tests::compare_with_baseline(runs, baseline, history)});
}

std::string cause_after(const Texts& before, const Texts& edits, const std::string& lost) {
    const std::string other = junit_case("Other", "runs");
    const Scenario scenario{
        .before = before, .edits = edits, .baseline = {junit_of({lost, other})}, .current = {junit_of({other})}};
    return scenario.judge().findings.at(0).cause;
}

TEST(Account, EachWayOfVanishingHasItsOwnCause) {
    const Texts files{{"test_a.py", a_module}};
    const std::string lost = junit_case("test_a", "test_adds");
    EXPECT_THAT(cause_after({}, {}, lost), HasSubstr("none was found"));
    EXPECT_THAT(cause_after(files, {}, lost), HasSubstr("does not remove it from test_a.py"));
    EXPECT_THAT(cause_after(files, {{"test_a.py", ""}, {"b.py", a_module}}, lost), HasSubstr("moves it to b.py"));
    EXPECT_THAT(cause_after({{"a.test.js", "it('x', f)"}, {"b.test.js", "it('x', f)"}}, {{"a.test.js", ""}},
                            junit_case("Web", "x")),
                HasSubstr("another is left"));
}

TEST(Account, NamesakesThatAllRanAreExcusedOneByOne) {
    const std::string other = junit_case("Other", "runs");
    const Scenario scenario{.before = {{"a.test.js", "it('x', f)"}, {"b.test.js", "it('x', f)"}},
                            .edits = {{"a.test.js", ""}},
                            .baseline = {junit_of({junit_case("Web", "x"), junit_case("Web", "x"), other})},
                            .current = {junit_of({other})}};
    EXPECT_THAT(scenario.judge().summary.back(), HasSubstr("1 vanished, 1 removed"));
}

TEST(Account, ANamesakeInAnotherScriptIsNoOtherFramework) {
    const std::string kept = junit_case("A", "x", "file='b.js'");
    const Scenario scenario{.baseline = {junit_of({junit_case("A", "x", "file='a.js'"), kept})},
                            .current = {junit_of({kept})}};
    EXPECT_THAT(scenario.judge().findings.at(0).cause, HasSubstr("none was found"));
}

TEST(Account, HistoryIsReadOnlyAsFarAsNeededAndItsGapsAreNamed) {
    const TestRuns both{{.cases = {{.name = "a", .method = "a"}, {.name = "b", .method = "b"}}}};
    int reads = 0;
    const auto history = [&] {
        ++reads;
        return tests::TestHistory{.lacking = Cause{"there is no git"}};
    };
    compared(both, both, history);
    EXPECT_EQ(reads, 0);
    const Result result = compared({{.cases = {both[0].cases[0]}}}, both, history);
    EXPECT_EQ(result.findings.at(0).cause, "there is no git");
}

TEST(Account, ATestThatFailedOrWasSkippedInTheBaselineIsStillExpected) {
    EXPECT_THAT(errors_after({}, {}, {junit_case("A", "adds", "", "<failure/>")}), SizeIs(1));
    EXPECT_THAT(errors_after({}, {}, {skipped_case("A", "adds")}), SizeIs(1));
}

TEST(Account, ASkipStandsOnlyForTheSuiteOfItsWholeName) {
    EXPECT_THAT(errors_after({}, {}, {junit_case("A", "adds_up")}, {skipped_case("A", "adds")}),
                ElementsAre("tests-vanished A.adds_up"));
    EXPECT_THAT(errors_after({}, {}, {junit_case("A", "B")}, {junit_case("A.B", "adds")}), SizeIs(1));
}

TEST(Account, ARowThatIsSkippedUnderOtherParametersIsNewlySkipped) {
    EXPECT_THAT(errors_after({}, {}, {junit_case("A", "adds[1]")}, {skipped_case("A", "adds[2]")}),
                ElementsAre("newly-skipped A.adds[1]"));
}

TEST(Account, OneNewTitleThatRanStandsForOneOldOne) {
    const Texts files{{"a.test.js", "it(`parses ${now()}`, f)"}};
    const Strings lost{junit_case("Clock", "parses 1")};
    EXPECT_THAT(errors_after(files, {}, lost, {junit_case("Clock", "parses 2"), junit_case("Clock", "parses 3")}),
                IsEmpty());
    EXPECT_THAT(errors_after(files, {}, lost, {skipped_case("Clock", "parses 2")}), SizeIs(1));
}

TEST(Account, AMovedTestThatWasSkippedIsNotNewlySkipped) {
    const std::string other = junit_case("B", "runs");
    const Scenario scenario{.before = {{"test_a.py", a_module}},
                            .renames = {{"test_a.py", "db/test_a.py"}},
                            .baseline = {junit_of({skipped_case("test_a", "test_adds"), other})},
                            .current = {junit_of({skipped_case("db.test_a", "test_adds"), other})}};
    EXPECT_THAT(scenario.errors(), IsEmpty());
}

TEST(Account, AFileIsPartOfANameOnlyInJavaScriptAndOnlyIfBothSidesGiveIt) {
    const auto in_file = [](const std::string& path) {
        return Strings{junit_case("A", "adds", "file='" + path + "'")};
    };
    EXPECT_THAT(errors_after({}, {}, in_file("a.cc"), in_file("b.cc")), IsEmpty());
    EXPECT_THAT(errors_after({}, {}, in_file("a.js"), {junit_case("A", "adds")}), IsEmpty());
    EXPECT_THAT(errors_after({}, {}, {junit_case("A", "adds")}, in_file("a.js")), IsEmpty());
}

TEST(Account, ANewCheckoutFolderPairsEachTestOnce) {
    const auto under = [](const std::string& folder) { return junit_case("A", "adds", "file='" + folder + "/a.js'"); };
    EXPECT_THAT(errors_after({}, {}, {under("/old/x"), under("/old/y")}, {under("/new/x")}), SizeIs(1));
    EXPECT_THAT(errors_after({}, {}, {under("/old/y")}, {under("/new/y")}, {under("/old/x")}), IsEmpty());
}

std::string built(const std::string& target, const std::string& test) {
    return "<assembly name='/" + target + "/T.dll'><test name='A." + test + "' result='Pass'/></assembly>";
}

TEST(Account, ANewRowForOneFrameworkDoesNotStandInForAnother) {
    const Scenario scenario{.before = {{"Tests.cs", "class A { [Theory] void Adds(int a) { } }"}},
                            .baseline = {built("net8.0", "Adds(1)"), built("net9.0", "Adds(1)")},
                            .current = {built("net9.0", "Adds(1)"), built("net9.0", "Adds(2)")}};
    EXPECT_THAT(scenario.errors(), ElementsAre("tests-vanished A.Adds(1)"));
}

TEST(Account, DroppingAFrameworkDoesNotExcuseATestThatRunsForNone) {
    const Scenario scenario{.before = {{"T.csproj", "net8.0;net9.0"}},
                            .edits = {{"T.csproj", "net9.0"}},
                            .baseline = {built("net8.0", "Adds"), built("net9.0", "Sums")},
                            .current = {built("net9.0", "Sums")}};
    EXPECT_THAT(scenario.errors(), ElementsAre("tests-vanished A.Adds"));
}

TEST(Account, AFindingStandsWhereTheTestIsDefinedNow) {
    const std::string other = junit_case("Other", "runs");
    const auto finding = [&](const Texts& edits, const Strings& now) {
        return Scenario{.before = {{"test_a.py", a_module}},
                        .edits = edits,
                        .baseline = {junit_of({junit_case("test_a", "test_adds"), other})},
                        .current = {junit_of(now), junit_of({other})}}
            .judge()
            .findings.at(0);
    };
    EXPECT_EQ(finding({}, {}).where.path, "test_a.py");
    EXPECT_EQ(finding({{"test_a.py", ""}, {"b.py", a_module}}, {}).where.path, "b.py");
    EXPECT_EQ(finding({}, {skipped_case("test_a", "test_adds")}).where.path, "test_a.py");
    EXPECT_THAT(finding({}, {skipped_case("test_a", "test_adds")}).cause, HasSubstr(": no database"));
    EXPECT_THAT(finding({}, {skipped_case("test_a", "test_adds", "")}).cause, HasSubstr(": no reason given"));
}

TEST(Account, AnEditThatAddsNoSkipExcusesNone) {
    Scenario scenario{.before = {{"test_a.py", a_module}},
                      .edits = {{"test_a.py", "import os\n" + a_module}},
                      .baseline = {junit_of({junit_case("test_a", "test_adds"), junit_case("Other", "runs")})},
                      .current = {junit_of({skipped_case("test_a", "test_adds"), junit_case("Other", "runs")})}};
    EXPECT_THAT(scenario.errors(), ElementsAre("newly-skipped test_a.test_adds"));
    scenario.is_change = false;
    EXPECT_THAT(scenario.errors(), SizeIs(1));
}

TEST(Account, ASuiteThatIsSkippedWholeSkipsEachOfItsTests) {
    EXPECT_THAT(errors_after({}, {}, {junit_case("Cart", "adds")}, {skipped_case("", "all")}),
                ElementsAre("tests-vanished Cart.adds"));
    EXPECT_THAT(errors_after({}, {}, {junit_case("all.Cart", "adds")}, {skipped_case("", "all")}),
                ElementsAre("newly-skipped all.Cart.adds"));
    EXPECT_THAT(errors_after({}, {}, {junit_case("all > Cart", "adds")}, {skipped_case("", "all")}),
                ElementsAre(HasSubstr("newly-skipped")));
}

TEST(Account, ARowIsNewlySkippedThoughAnotherRunsAgain) {
    EXPECT_THAT(errors_after({}, {}, {junit_case("A", "f(1)"), skipped_case("A", "f(2)")},
                             {skipped_case("A", "f(1)"), junit_case("A", "f(2)")}),
                ElementsAre("newly-skipped A.f(1)"));
}

TEST(Account, OnlyAsManyRowsVanishAsAreMissing) {
    const Strings before{junit_case("A", "f(1)"), junit_case("A", "f(2)")};
    EXPECT_THAT(errors_after({}, {}, before, {junit_case("A", "f(3)")}), SizeIs(1));
    const Scenario twins{.baseline = {junit_of({before[0], before[0], before[1]})}, .current = {junit_of({before[1]})}};
    EXPECT_EQ(twins.judge().findings.at(0).message, "A.f(1) vanished (2 cases)");
}

TEST(Account, NamesakesInScriptsOfOneNameStayApart) {
    for (const std::string root : {"", "/ci/"}) {
        const auto in = [&](const char* file) { return junit_case("A", "x", fmt::format("file='{}{}'", root, file)); };
        EXPECT_THAT(errors_after({}, {}, {in("a/t.js")}, {in("b/t.js")}, {in("b/t.js")}), SizeIs(1)) << root;
    }
    EXPECT_THAT(errors_after({}, {}, {junit_case("A", "x", "file='a/t.js'")}, {junit_case("A", "x", "file='b/t.js'")}),
                SizeIs(1));
}

TEST(Account, AMovedTestMayLoseRowsOnlyIfItsFileIsEditedToo) {
    const Strings rows{junit_case("test_a", "test_adds[1]"), junit_case("test_a", "test_adds[2]")};
    Scenario scenario{.before = {{"test_a.py", a_module}},
                      .renames = {{"test_a.py", "test_b.py"}},
                      .baseline = {junit_of(rows)},
                      .current = {junit_of({junit_case("test_b", "test_adds[1]")})}};
    EXPECT_THAT(scenario.errors(), SizeIs(1));
    scenario.renames = {};
    scenario.edits = {{"test_a.py", ""}, {"test_b.py", "import os\n" + a_module}};
    EXPECT_THAT(scenario.errors(), IsEmpty());
}

TEST(Account, EditingItsFileExcusesARowOfAnInheritedTest) {
    const std::string module = "class Base:\n    def test_a(self): pass\nclass TestCart(Base): pass\n";
    const auto row = [](const std::string& id) { return junit_case("test_m.TestCart", "test_a[" + id + "]"); };
    EXPECT_THAT(
        errors_after({{"test_m.py", module}}, {{"test_m.py", "ROWS = [2]\n" + module}}, {row("1")}, {}, {row("2")}),
        IsEmpty());
}

TEST(Account, TheFirstStepThatKnowsATestGivesItsPlaceAndCause) {
    const TestCase adds{.name = "test_a.test_adds", .suite = "test_a", .method = "test_adds"};
    TestCase skipped = adds;
    skipped.outcome = TestOutcome::skipped;
    for (const TestRuns& runs : {TestRuns{{}}, TestRuns{{.cases = {skipped}}}}) {
        const auto step = [&](const Texts& files) {
            return tests::TestHistory::Step{"the change", true, [&runs, files] {
                                                return definitions::Edit(tree_of(files), tree_of(files), {}, runs,
                                                                         shipping::path_hints);
                                            }};
        };
        const tests::TestHistory history{{step({{"test_a.py", a_module}}), step({})}, Cause{"a commit is lacking"}};
        const Result result = compared(runs, {{.cases = {adds}}}, [&] { return tests::TestHistory(history); });
        EXPECT_EQ(result.findings.at(0).where.path, "test_a.py");
        EXPECT_THAT(result.findings.at(0).cause, ::testing::EndsWith("; a commit is lacking"));
    }
}

TEST(Account, OnlyATestWithAnAssemblyRunsForAnotherOne) {
    const TestCase plain{.name = "A.f", .suite = "A", .method = "f"};
    TestCase in_core = plain;
    in_core.module = "Core";
    const TestRuns runs{{.cases = {plain, {.module = "Other"}}}};
    const auto history = [&] {
        return tests::TestHistory{
            {{"the change", true,
              [&] { return definitions::Edit(tree_of({}), tree_of({}), {}, runs, shipping::path_hints); }}}};
    };
    const Result result = compared(runs, {{.cases = {plain, in_core}}}, history);
    EXPECT_THAT(result.findings.at(0).cause, HasSubstr("none was found"));
}

}  // namespace
}  // namespace covscope::testing
