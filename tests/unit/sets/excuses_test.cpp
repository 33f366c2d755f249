#include <fmt/core.h>
#include <gmock/gmock.h>

#include "unit/sets/scenario.hpp"

namespace covscope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

const std::string adds_py = "def test_adds(): pass\n";

std::string cs_class(const std::string& header, const std::string& members, const std::string& package = "Shop") {
    return fmt::format("namespace {};\n{} {{ {} }}\n", package, header, members);
}

const std::string adds_cs = "[Fact] public void Adds() { }";

/// One passing test of Shop.CartTests in a TRX file.
std::string trx_of(const std::string& assembly, const std::string& shown = "Shop.CartTests.Adds") {
    return fmt::format(R"(<TestRun><Results><UnitTestResult testId="1" testName="{}" outcome="Passed"/></Results>
        <TestDefinitions><UnitTest id="1"><TestMethod codeBase="{}" className="Shop.CartTests" name="Adds"/></UnitTest>
        </TestDefinitions></TestRun>)",
                       shown, assembly);
}

TEST(Namesakes, DeletingOneInAnotherClassExcusesNothing) {
    EXPECT_THAT(errors_after({{"Tests.cs", cs_class("class A", adds_cs) + "class B { " + adds_cs + " }"}},
                             {{"Tests.cs", cs_class("class A", adds_cs)}},
                             {junit_case("Shop.A", "Adds"), junit_case("Shop.B", "Adds")}),
                ElementsAre("tests-vanished Shop.A.Adds"));
}

TEST(Namesakes, DeletingOneInAnotherNamespaceExcusesNothing) {
    EXPECT_THAT(errors_after({{"b/Tests.cs", cs_class("class A", adds_cs, "Db")}}, {{"b/Tests.cs", ""}},
                             {junit_case("Shop.A", "Adds")}),
                SizeIs(1));
}

TEST(Namesakes, DeletingOneInAFileWhosePathEndsAlikeExcusesNothing) {
    EXPECT_THAT(
        errors_after({{"tests/test_cart.py", adds_py}, {"old/tests/test_cart.py", adds_py}},
                     {{"old/tests/test_cart.py", ""}},
                     {junit_case("tests.test_cart", "test_adds"), junit_case("old.tests.test_cart", "test_adds")}),
        ElementsAre("tests-vanished tests.test_cart.test_adds"));
}

TEST(Namesakes, DeletingOneInAnotherGoPackageOrRustModuleExcusesNothing) {
    const std::string go = "func TestAdds(t *testing.T) {}";
    EXPECT_THAT(errors_after({{"a_test.go", go}, {"db/a_test.go", go}}, {{"a_test.go", ""}},
                             {junit_case("x.io/shop", "TestAdds"), junit_case("x.io/shop/db", "TestAdds")}),
                ElementsAre("tests-vanished x.io/shop/db.TestAdds"));
    const std::string rust = "mod tests { #[test] fn adds() {} }";
    EXPECT_THAT(errors_after({{"src/lib.rs", rust}, {"src/db.rs", rust}}, {{"src/lib.rs", "mod db;"}},
                             {junit_case("shop", "tests::adds"), junit_case("shop", "db::tests::adds")}),
                ElementsAre("tests-vanished shop::db::tests::adds"));
}

TEST(Namesakes, OfTwoThatTheResultsCannotTellApartOneDeletionExcusesOne) {
    const Texts files{{"a.test.js", "test('works', () => {})"}, {"b.test.js", "test('works', () => {})"}};
    const std::string works = junit_case("test", "works");
    EXPECT_THAT(errors_after(files, {{"a.test.js", ""}}, {works}, {}, {works}), IsEmpty());
    EXPECT_THAT(errors_after(files, {{"a.test.js", ""}}, {works, works}), SizeIs(1));
    EXPECT_THAT(errors_after(files, {{"a.test.js", "test('works', () => { 1 })"}}, {works}, {}, {works}), SizeIs(1));
}

TEST(Namesakes, TitlesThatDifferOnlyAfterABracketAreDifferentTests) {
    const std::string kept = "it('calls send()', f);";
    const Texts before{{"a.test.js", "describe('json(x)', () => { it('calls end()', f); " + kept + " })"}};
    const Texts after{{"a.test.js", "describe('json(x)', () => { " + kept + " })"}};
    EXPECT_THAT(
        errors_after(before, after, {junit_case("json(x)", "calls end()"), junit_case("json(x)", "calls send()")}),
        ElementsAre("tests-vanished json(x).calls send()"));
}

TEST(Namesakes, ANewScriptTestDoesNotStandInForOneOfAnotherFile) {
    EXPECT_THAT(errors_after({{"a.test.js", "it('works', f)"}}, {{"b.test.js", "it('works', f)"}},
                             {junit_case("Cart", "works", R"(file="a.test.js")")},
                             {junit_case("Cart", "works", R"(file="b.test.js")")}),
                SizeIs(1));
}

TEST(Namesakes, AComputedTitleDoesNotClaimATestThatIsSpelledOutElsewhere) {
    EXPECT_THAT(errors_after({{"a.test.js", "it(`adds ${x}`, f)"}, {"b.test.js", "it('adds tax', f)"}},
                             {{"a.test.js", ""}}, {junit_case("adds 1", "adds 1"), junit_case("adds tax", "adds tax")}),
                ElementsAre("tests-vanished adds tax"));
}

TEST(Namesakes, DeletingOneThatTheBaselineLacksExcusesNothing) {
    const Texts files{{"a.test.js", "test('works', f)"}, {"b.test.js", "test('works', f)"}};
    const std::string web = junit_case("Web", "works");
    const std::string api = junit_case("Api", "works");
    EXPECT_THAT(errors_after(files, {{"a.test.js", ""}}, {web}), ElementsAre("tests-vanished Web.works"));
    EXPECT_THAT(errors_after(files, {{"a.test.js", ""}}, {web}, {}, {api}), IsEmpty());
}

TEST(Namesakes, ASuiteThatIsCalledAfterItsFileTellsThemApart) {
    const Texts files{{"cart.test.js", "test('works', f)"}, {"tax.test.js", "test('works', f)"}};
    EXPECT_THAT(
        errors_after(files, {{"tax.test.js", ""}}, {junit_case("cart.test", "works"), junit_case("tax.test", "works")}),
        ElementsAre("tests-vanished cart.test.works"));
}

TEST(Namesakes, MethodsThatStartWithTheSameCallAreNotRowsOfOne) {
    EXPECT_THAT(errors_after({}, {}, {junit_case("A", "get() adds()")}, {junit_case("A", "get() sums()")}), SizeIs(1));
}

TEST(Removal, TakingTheAttributeAwayRemovesNothing) {
    for (const auto& [path, text, mark, name] :
         {std::tuple{"A.cs", "class A { [Fact] void adds() { } }", "[Fact]", "adds"},
          {"A.java", "class A { @Test void adds() { } }", "@Test", "adds"},
          {"A.fs", "module A\n[<Fact>]\nlet adds () = ()", "[<Fact>]", "adds"},
          {"src/lib.rs", "mod tests { #[test] fn adds() {} }", "#[test]", "tests::adds"}}) {
        const Result result = Scenario{.before = {{path, text}},
                                       .edits = {{path, replace_all(text, mark, "")}},
                                       .baseline = {junit_of({junit_case("A", name), junit_case("B", "runs")})},
                                       .current = {junit_of({junit_case("B", "runs")})}}
                                  .judge();
        ASSERT_THAT(result.findings, SizeIs(1)) << path;
        EXPECT_EQ(result.findings[0].rule, Rule::tests_vanished);
        EXPECT_THAT(result.findings[0].cause, HasSubstr("removes the attribute or name that made it a test"));
    }
}

TEST(Removal, AHelperOfTheSameNameDoesNotKeepADeletedTestAlive) {
    const std::string helper = "void Adds(int count) { }";
    EXPECT_THAT(errors_after({{"Tests.cs", cs_class("class A", adds_cs + helper)}},
                             {{"Tests.cs", cs_class("class A", helper)}}, {junit_case("Shop.A", "Adds")}),
                IsEmpty());
}

TEST(DisplayNames, AMethodMustStillRunUnderItsNewOne) {
    const auto shown_as = [](const std::string& title) {
        return Texts{{"ATest.java", "class A { @Test " + (title.empty() ? "" : "@DisplayName(\"" + title + "\")") +
                                        " void adds() { } }"}};
    };
    const Strings now{junit_case("A", "sums up")};
    EXPECT_THAT(errors_after(shown_as(""), shown_as("sums up"), {junit_case("A", "adds()")}, now), IsEmpty());
    EXPECT_THAT(errors_after(shown_as("totals"), shown_as("sums up"), {junit_case("A", "totals")}, now), IsEmpty());
    EXPECT_THAT(errors_after(shown_as("totals"), shown_as("sums up"), {junit_case("A", "totals")}), SizeIs(1));
}

TEST(Removal, SkippingItWhereTheRunnerLeavesSkipsOutRemovesTheTest) {
    EXPECT_THAT(errors_after({{"a.test.js", "describe('A', () => { it('adds', f) })"}},
                             {{"a.test.js", "describe.skip('A', () => { it('adds', f) })"}}, {junit_case("A", "adds")}),
                IsEmpty());
    EXPECT_THAT(errors_after({{"tests/a.rs", "#[test] fn adds() {}"}},
                             {{"tests/a.rs", "#[test] #[ignore] fn adds() {}"}}, {junit_case("shop::a", "adds")}),
                IsEmpty());
}

TEST(Removal, FocusingOnAnotherTestRemovesNothing) {
    EXPECT_THAT(errors_after({{"a.test.js", "it('adds', f); it('sums', f)"}},
                             {{"a.test.js", "it('adds', f); it.only('sums', f)"}}, {junit_case("adds", "adds")}),
                SizeIs(1));
}

TEST(Removal, DeletingAFileExcusesTheTestsThatItGenerated) {
    EXPECT_THAT(errors_after({{"tests/test_cart.py", "make_tests()\n"}}, {{"tests/test_cart.py", ""}},
                             {junit_case("tests.test_cart", "test_1")}),
                IsEmpty());
    EXPECT_THAT(errors_after({{"cart.feature", "Feature: Cart"}}, {{"cart.feature", ""}},
                             {junit_case("Cart", "Adds", R"(file="/ci/cart.feature")")}),
                IsEmpty());
    EXPECT_THAT(errors_after({{"docs/latest.md", "News"}}, {{"docs/latest.md", ""}}, {junit_case("latest", "latest")}),
                SizeIs(1));
}

TEST(Moves, ARenamedClassMustRunUnderItsNewName) {
    const Texts before{{"Tests.cs", cs_class("class A", adds_cs)}};
    const Texts after{{"Tests.cs", cs_class("class B", adds_cs)}};
    EXPECT_THAT(errors_after(before, after, {junit_case("Shop.A", "Adds")}, {junit_case("Shop.B", "Adds")}), IsEmpty());
    EXPECT_THAT(errors_after(before, after, {junit_case("Shop.A", "Adds")}), SizeIs(1));
}

TEST(Moves, ATestMovedToAnotherFileMustRunThere) {
    const Texts before{{"tests/test_a.py", adds_py}};
    const Texts after{{"tests/test_a.py", "import os\n"}, {"tests/b.py", adds_py}};
    EXPECT_THAT(
        errors_after(before, after, {junit_case("tests.test_a", "test_adds")}, {junit_case("tests.b", "test_adds")}),
        IsEmpty());
    EXPECT_THAT(errors_after(before, after, {junit_case("tests.test_a", "test_adds")}), SizeIs(1));
}

TEST(Moves, AClassMovedOutOfItsProjectHasVanished) {
    const std::string text = cs_class("class A", adds_cs);
    EXPECT_THAT(errors_after({{"tests/A.cs", text}}, {{"tests/A.cs", ""}, {"attic/A.cs", text}},
                             {junit_case("Shop.A", "Adds")}),
                SizeIs(1));
}

TEST(Moves, AFileRenamedOutOfItsLanguageHasMoved) {
    for (const auto& [path, text, lost] :
         {std::tuple{"test_a.py", adds_py, junit_case("test_a", "test_adds")},
          {"a_test.go", "func TestAdds(t *T) {}", junit_case("x.io/shop", "TestAdds")}}) {
        const Scenario scenario{.before = {{path, text}},
                                .renames = {{path, path + std::string(".off")}},
                                .baseline = {junit_of({lost}), junit_of({junit_case("B", "runs")})},
                                .current = {junit_of({junit_case("B", "runs")})}};
        EXPECT_THAT(scenario.errors(), SizeIs(1)) << path;
    }
}

TEST(Moves, AGoFileThatLosesItsTestSuffixHasMoved) {
    const std::string text = "func TestAdds(t *T) {}";
    EXPECT_THAT(errors_after({{"db/a_test.go", text}}, {{"db/a_test.go", ""}, {"db/a_tests.go", text}},
                             {junit_case("x.io/db", "TestAdds")}),
                SizeIs(1));
}

TEST(Moves, AMovedTestThatIsSkippedThereIsNewlySkipped) {
    const Scenario scenario{.before = {{"test_a.py", adds_py}},
                            .renames = {{"test_a.py", "db/test_a.py"}},
                            .baseline = {junit_of({junit_case("test_a", "test_adds"), junit_case("B", "runs")})},
                            .current = {junit_of({skipped_case("db.test_a", "test_adds"), junit_case("B", "runs")})}};
    EXPECT_THAT(scenario.errors(), ElementsAre("newly-skipped test_a.test_adds"));
}

TEST(Moves, AMoveAloneExcusesNoRow) {
    const Scenario scenario{
        .before = {{"test_a.py", adds_py}},
        .renames = {{"test_a.py", "db/test_a.py"}},
        .baseline = {junit_of({junit_case("test_a", "test_adds[1]"), junit_case("test_a", "test_adds[2]")})},
        .current = {junit_of({junit_case("db.test_a", "test_adds[1]")})}};
    EXPECT_THAT(scenario.errors(), ElementsAre("tests-vanished test_a.test_adds[2]"));
    EXPECT_THAT(scenario.judge().findings[0].cause, HasSubstr("1 of its 2 cases are left"));
}

TEST(Inheritance, AnInheritedTestGoesWithItsDefinitionItsClassOrItsBase) {
    const Texts files{{"tests/Base.cs", cs_class("abstract class Base<T>", adds_cs)},
                      {"tests/Middle.cs", cs_class("abstract class Middle : Base<int>", "")},
                      {"tests/Sql.cs", cs_class("class Sql : Middle", "")}};
    const Strings lost{junit_case("Shop.Sql", "Adds")};
    EXPECT_THAT(errors_after(files, {{"tests/Base.cs", cs_class("abstract class Base<T>", "")}}, lost), IsEmpty());
    EXPECT_THAT(errors_after(files, {{"tests/Sql.cs", ""}}, lost), IsEmpty());
    EXPECT_THAT(errors_after(files, {{"tests/Sql.cs", cs_class("class Sql", "")}}, lost), IsEmpty());
    EXPECT_THAT(errors_after(files, {{"tests/Sql.cs", cs_class("class Sql : Middle", "int x;")}}, lost), SizeIs(1));
}

TEST(Inheritance, ARenamedHeirMustRunItsInheritedTests) {
    const Texts files{{"tests/base.py", "class Base:\n    def test_adds(self): pass\n"},
                      {"tests/test_sql.py", "class TestSql(base.Base): pass\n"}};
    const Texts renamed{{"tests/test_sql.py", "class Sql(base.Base): pass\n"}};
    const Strings lost{junit_case("tests.test_sql.TestSql", "test_adds")};
    EXPECT_THAT(errors_after(files, renamed, lost, {junit_case("tests.test_sql.Sql", "test_adds")}), IsEmpty());
    EXPECT_THAT(errors_after(files, renamed, lost), SizeIs(1));
}

TEST(Rows, FewerRowsNeedAnEditToTheirFile) {
    const Texts files{{"test_a.py", adds_py}, {"test_b.py", adds_py}};
    const Strings lost{junit_case("test_a", "test_adds[2]")};
    const Strings kept{junit_case("test_a", "test_adds[1]")};
    EXPECT_THAT(errors_after(files, {{"test_a.py", adds_py + "ROWS = [1]\n"}}, lost, {}, kept), IsEmpty());
    EXPECT_THAT(errors_after(files, {{"test_a.py", adds_py + "# rows\n"}}, lost, {}, kept), SizeIs(1));
    EXPECT_THAT(errors_after(files, {{"test_b.py", adds_py + "\n"}}, lost, {}, kept),
                ElementsAre("tests-vanished test_a.test_adds[2]"));
}

TEST(Rows, RowsWithComputedTitlesNeedAnEditAndASiblingThatRuns) {
    const Texts before{{"a.test.js", "it.each([1, 2])('adds %i', f)"}};
    const Texts after{{"a.test.js", "it.each([1])('adds %i', f)"}};
    const std::string one = junit_case("adds 1", "adds 1");
    const std::string two = junit_case("adds 2", "adds 2");
    EXPECT_THAT(errors_after(before, after, {two}, {}, {one}), IsEmpty());
    EXPECT_THAT(errors_after(before, after, {one, two}), SizeIs(2));
}

TEST(Rows, ComputedTitlesThatChangeWithNoEditAreChangedParameters) {
    const Texts files{{"a.test.js", "it(`parses ${now()}`, f)"}};
    const std::string kept = junit_case("parses noon", "parses noon");
    const std::string old_row = junit_case("parses 10:01", "parses 10:01");
    EXPECT_THAT(errors_after(files, {}, {old_row}, {junit_case("parses 10:02", "parses 10:02")}, {kept}), IsEmpty());
    EXPECT_THAT(errors_after(files, {}, {old_row}, {}, {kept}), SizeIs(1));
}

TEST(Rows, ChangedParametersAloneAreANote) {
    const Result result = Scenario{.baseline = {junit_of({junit_case("A", "Adds(id: 17)")})},
                                   .current = {junit_of({junit_case("A", "Adds(id: 93)")})}}
                              .judge();
    ASSERT_THAT(result.findings, SizeIs(1));
    EXPECT_EQ(result.findings[0].rule, Rule::parameters_changed);
}

TEST(Rows, RustDocumentationTestsAreThoseOfTheirFile) {
    const auto documented = [](const std::string& fence, const std::string& name) {
        return "/// ```" + fence + "\n/// shop::" + name + "();\n/// ```\npub fn " + name + "() {}\n";
    };
    const Texts both{{"src/lib.rs", documented("", "add") + documented("rust,no_run", "cut")}};
    const auto ran = [](const std::string& name) { return junit_case("src/lib.rs", name); };
    const Strings all{ran("add (line 1)"), ran("cut (line 5)")};
    EXPECT_THAT(errors_after(both, {}, {ran("(line 1)")}, {ran("(line 3)")}), IsEmpty());
    EXPECT_THAT(errors_after(both, {{"src/lib.rs", documented("", "cut")}}, all, {ran("cut (line 1)")}), IsEmpty());
    EXPECT_THAT(errors_after(both, {{"src/lib.rs", documented("text", "cut")}}, all), IsEmpty());
    EXPECT_THAT(errors_after(both, {{"src/lib.rs", "\n"}}, {junit_case("", "src/lib.rs - add (line 1)")}), IsEmpty());

    EXPECT_THAT(errors_after(both, {}, {all[0]}, {}, {all[1]}), SizeIs(1));
    EXPECT_THAT(errors_after(both, {{"src/lib.rs", "\n" + both.at("src/lib.rs")}}, all), SizeIs(2));
}

TEST(Rows, ABaselineThatListsDocumentationTestsOneByOneStillMatches) {
    const std::string saved = R"json({"format": "covscope-baseline", "version": 1, "suites": [
        {"suite": "src/lib.rs", "tests": [["add", "passed", "src/lib.rs.add (line 1)"]]}]})json";
    const Scenario scenario{.baseline = {saved}, .current = {junit_of({junit_case("src/lib.rs", "add (line 2)")})}};
    EXPECT_THAT(scenario.errors(), IsEmpty());
}

TEST(Rows, EachSpellingOfARowComparesByNumber) {
    for (const auto& [was, is] : {std::pair{"adds up(a: 1)", "adds up(a: 2)"},
                                  {"Adds/Small", "Adds/Large"},
                                  {"TestAdds/one", "TestAdds/two"}}) {
        EXPECT_THAT(errors_after({}, {}, {junit_case("A", was)}, {junit_case("A", is)}), IsEmpty()) << was;
    }
    for (const auto& [was, is] : {std::pair{"GET/users", "GET/posts"}, {"cuts (line one)", "cuts (line two)"}}) {
        EXPECT_THAT(errors_after({}, {}, {junit_case("A", was)}, {junit_case("A", is)}), SizeIs(1)) << was;
    }
}

TEST(Rows, TheArgumentsOfAFixtureAreRowsOfItsTests) {
    const Texts files{{"Tests.cs", cs_class("class A", adds_cs)}};
    const Strings lost{junit_case("Shop.A(2)", "Adds")};
    const Strings kept{junit_case("Shop.A(1)", "Adds")};
    EXPECT_THAT(errors_after(files, {{"Tests.cs", "using Rows;\n" + files.at("Tests.cs")}}, lost, {}, kept), IsEmpty());
    EXPECT_THAT(errors_after(files, {}, lost, {}, kept), SizeIs(1));
}

TEST(Rows, ARetryInTheBaselineNeedNotComeAgain) {
    const std::string passed = junit_of({junit_case("A", "Adds")});
    EXPECT_THAT(
        (Scenario{.baseline = {junit_of({junit_case("A", "Adds", "", "<failure/>")}), passed}, .current = {passed}}
             .errors()),
        IsEmpty());
}

TEST(Frameworks, ATestIsItselfUnderANewFrameworkAssemblyOrDisplayName) {
    for (const std::string& current :
         {trx_of("/b/net9.0/T.dll"), trx_of("/a/net8.0/New.dll"), trx_of("/a/net8.0/T.dll", "Sums up")}) {
        EXPECT_THAT((Scenario{.baseline = {trx_of("C:\\a\\net8.0\\T.dll")}, .current = {current}}.errors()), IsEmpty());
    }
}

TEST(Frameworks, ALostFrameworkNeedsAnEditThatDropsIt) {
    Scenario scenario{.before = {{"T.csproj", "<TargetFrameworks>net8.0;net9.0</TargetFrameworks>"}},
                      .baseline = {trx_of("/a/net8.0/T.dll"), trx_of("/a/net9.0/T.dll")},
                      .current = {trx_of("/a/net9.0/T.dll")}};
    ASSERT_THAT(scenario.errors(), SizeIs(1));
    EXPECT_THAT(scenario.judge().findings[0].cause, HasSubstr("not for net8.0"));
    scenario.edits = {{"T.csproj", "<TargetFramework>net9.0</TargetFramework>"}};
    EXPECT_THAT(scenario.errors(), IsEmpty());
}

TEST(Frameworks, DroppingOneExcusesEveryRowThatRanOnIt) {
    Scenario scenario{.before = {{"T.csproj", "<TargetFrameworks>net8.0;net9.0</TargetFrameworks>"}}};
    for (const char* row : {"Shop.CartTests.Adds(n: 1)", "Shop.CartTests.Adds(n: 2)"}) {
        scenario.baseline.push_back(trx_of("/a/net8.0/T.dll", row));
        scenario.baseline.push_back(trx_of("/a/net9.0/T.dll", row));
        scenario.current.push_back(trx_of("/a/net9.0/T.dll", row));
    }
    EXPECT_THAT(scenario.errors(), ::testing::Not(IsEmpty()));
    scenario.edits = {{"T.csproj", "<TargetFramework>net9.0</TargetFramework>"}};
    EXPECT_THAT(scenario.errors(), IsEmpty());
}

TEST(Frameworks, AnEditToItsFileDoesNotExcuseAFrameworkOrAssembly) {
    const std::string text = cs_class("class CartTests", adds_cs);
    for (const char* lost : {"/a/net8.0/T.dll", "/a/net9.0/Linked.dll"}) {
        const Scenario scenario{.before = {{"Tests.cs", text}},
                                .edits = {{"Tests.cs", text + "\n"}},
                                .baseline = {trx_of(lost), trx_of("/a/net9.0/T.dll")},
                                .current = {trx_of("/a/net9.0/T.dll")}};
        EXPECT_THAT(scenario.errors(), SizeIs(1)) << lost;
    }
}

TEST(NewSkips, OtherPeoplesEditsExcuseOneOnlyIfTheyAddASkip) {
    Scenario scenario{.before = {{"test_a.py", adds_py}},
                      .edits = {{"test_a.py", adds_py + "def test_sums(): pass\n"}},
                      .baseline = {junit_of({junit_case("test_a", "test_adds"), junit_case("B", "runs")})},
                      .current = {junit_of({skipped_case("test_a", "test_adds"), junit_case("B", "runs")})},
                      .is_change = false};
    EXPECT_THAT(scenario.errors(), ElementsAre("newly-skipped test_a.test_adds"));
    scenario.edits = {{"test_a.py", "@skip\n" + adds_py}};
    EXPECT_THAT(scenario.errors(), IsEmpty());
}

TEST(NewSkips, DisablingAGoogleTestIsASkipOfTheSameTest) {
    EXPECT_THAT(errors_after({{"a_test.cc", "TEST(A, Adds) {}"}}, {{"a_test.cc", "TEST(A, DISABLED_Adds) {}"}},
                             {junit_case("A", "Adds")}, {skipped_case("A", "DISABLED_Adds")}),
                IsEmpty());
}

TEST(NewSkips, OnlyAnEditToItsOwnFileExcusesOne) {
    const Texts files{{"test_a.py", adds_py}, {"test_b.py", adds_py}};
    const Strings ran{junit_case("test_a", "test_adds")};
    const Strings skipped{skipped_case("test_a", "test_adds")};
    EXPECT_THAT(errors_after(files, {{"test_a.py", "@skip\n" + adds_py}}, ran, skipped), IsEmpty());
    EXPECT_THAT(errors_after(files, {{"test_b.py", "@skip\n" + adds_py}}, ran, skipped),
                ElementsAre("newly-skipped test_a.test_adds"));
}

TEST(NewSkips, AModuleThatIsSkippedWholeSkipsItsTests) {
    const Texts files{{"tests/test_a.py", adds_py}};
    const std::string ran = junit_of({junit_case("tests.test_a", "test_adds"), junit_case("B", "runs")}, "pytest");
    const std::string skipped =
        junit_of({skipped_case("", "tests.test_a", "collection skipped"), junit_case("B", "runs")}, "pytest");
    EXPECT_THAT((Scenario{.before = files, .baseline = {ran}, .current = {skipped}}.errors()),
                ElementsAre("newly-skipped tests.test_a.test_adds"));
    EXPECT_THAT((Scenario{.before = files, .baseline = {skipped}, .current = {ran}}.errors()), IsEmpty());
    EXPECT_THAT((Scenario{.before = files,
                          .edits = {{"tests/test_a.py", ""}},
                          .baseline = {skipped},
                          .current = {junit_of({junit_case("B", "runs")})}}
                     .errors()),
                IsEmpty());
}

TEST(Grouping, TheOnlyVanishedTestOfASuiteIsStillNamed) {
    Strings cases;
    for (int i = 0; i < 30; ++i) {
        cases.push_back(junit_case(fmt::format("Suite{:02}", i), "Adds"));
    }
    const Result result =
        Scenario{.baseline = {junit_of(cases)}, .current = {junit_of({junit_case("B", "runs")})}}.judge();
    EXPECT_EQ(result.findings.at(0).message, "Suite00.Adds vanished");
}

TEST(Grouping, ThousandsOfVanishedTestsAreShownBySuite) {
    Strings cases;
    for (int i = 0; i < 2000; ++i) {
        cases.push_back(junit_case(fmt::format("Suite{:03}", i % 100), fmt::format("Test{}", i)));
    }
    const Result result =
        Scenario{.baseline = {junit_of(cases)}, .current = {junit_of({junit_case("B", "runs")})}}.judge();
    ASSERT_THAT(result.findings, SizeIs(51));
    EXPECT_THAT(result.findings.front().message, HasSubstr("20 tests of Suite000 vanished"));
    EXPECT_THAT(result.findings.back().message, HasSubstr("1000 more tests vanished in 50 suites"));
}

}  // namespace
}  // namespace covscope::testing
