#include "tests/runs.hpp"

#include <gmock/gmock.h>

#include "support/memory.hpp"
#include "tests/suites.hpp"
#include "unit/sets/scenario.hpp"

namespace covscope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

const TestCase passing{.name = "passes"};
const TestCase only_listed{.name = "listed", .kind = CaseKind::listed};
const TestCase load_error{.name = "module", .outcome = TestOutcome::failed, .kind = CaseKind::stand_in};

TestCase skip_of(const std::string& name, const std::string& reason) {
    return {.name = name, .outcome = TestOutcome::skipped, .reason = reason};
}

Result judged(const TestRuns& runs, const tests::TestDemands& demands = {}) {
    const Tree tree = tree_of({{"a/cart.cc", ""}, {"b/cart.cc", ""}, {"b/tax.cc", ""}});
    tests::TestFacts facts{.demands = demands, .runs = tests::tally(runs)};
    tests::place_in_sources(facts.runs.failed, tree);
    return settled_tests(facts);
}

Strings rules_in(const Result& result) {
    Strings rules;
    for (const Finding& finding : result.findings) {
        rules.emplace_back(info(finding.rule).id);
    }
    return rules;
}

TEST(Runs, OnlyTestsThatPassedOrFailedCountTowardsTheFloor) {
    const TestRuns runs{{.cases = {passing,
                                   only_listed,
                                   load_error,
                                   skip_of("a", "no db"),
                                   {.outcome = TestOutcome::failed},
                                   {.outcome = TestOutcome::failed, .kind = CaseKind::earlier_attempt}}}};
    EXPECT_EQ(judged(runs).checked, 2U);
    EXPECT_THAT(rules_in(judged(runs, {.least = 2})), ElementsAre("run-aborted", "test-failed"));
    EXPECT_THAT(rules_in(judged(runs, {.least = 3})), ElementsAre("run-aborted", "test-failed", "too-few-tests"));
}

TEST(Runs, ResultsInWhichNothingRanSayWhy) {
    EXPECT_THAT(judged({TestRun{}}).findings, ElementsAre(::testing::Field(&Finding::cause, HasSubstr("no case"))));
    EXPECT_THAT(judged({{.cases = {only_listed}}}).findings.at(0).cause, HasSubstr("only list 1 case"));
    EXPECT_THAT(judged({{.cases = {skip_of("a", "no db")}}}).findings.at(0).cause, HasSubstr("was skipped"));
    EXPECT_THAT(judged({{.cases = {load_error}}}).findings.at(0).cause, HasSubstr("could not load"));
    EXPECT_THAT(judged({}).findings, IsEmpty());
}

TEST(Runs, AnIdleFileAmongGoodOnesIsNamedOnce) {
    EXPECT_THAT(rules_in(judged({{.cases = {passing}}, {.cases = {only_listed}}})), ElementsAre("no-tests"));
    EXPECT_THAT(rules_in(judged({{.cases = {passing}}, {.aborts = {{"crashed"}}}})), ElementsAre("run-aborted"));
}

TEST(Runs, ASkipIsForbiddenByItsReasonOrItsName) {
    const TestRuns runs{
        {.cases = {passing, skip_of("a", "no pg"), skip_of("pg", "slow"), skip_of("b", "slow"), skip_of("c", "")}}};
    EXPECT_THAT(rules_in(judged(runs, {.forbidden_skips = {{"pg", Regex("pg")}}})),
                ElementsAre("forbidden-skip", "forbidden-skip", "skip-without-reason"));
}

TEST(Runs, TheSummaryShowsTheFiveCommonestReasons) {
    TestRun run{.cases = {passing}};
    for (const char* reason : {"a", "b", "c", "d", "e", "f", "f"}) {
        run.cases.push_back(skip_of("test", reason));
    }
    const Strings summary = judged({run}).summary;
    ASSERT_THAT(summary, SizeIs(6));
    EXPECT_EQ(summary[1], "2 skipped: f");
}

TEST(Runs, AFailureIsPlacedInTheOneFileThatItsPathFits) {
    const auto place_of = [](const std::string& file) {
        const TestCase test{.file = file, .file_line = 7, .outcome = TestOutcome::failed, .line = 2};
        return judged({{.path = "out.xml", .cases = {test}}}).findings.at(0).where.text();
    };
    EXPECT_EQ(place_of("/ci/a/cart.cc"), "a/cart.cc:7");
    EXPECT_EQ(place_of("tax.cc"), "b/tax.cc:7");
    EXPECT_EQ(place_of("cart.cc"), "out.xml:2");
}

/// Whether covscope reports a test project as missing from the results. `source` is the project's only source file, and
/// `test` is the only case in the results.
bool suite_is_missing(const std::function<void(Component&)>& adjust,
                      const std::string& source = "class T { [Fact] void M() { F(); } }",
                      const TestCase& test = {.module = "Other"}) {
    Component component{.name = "Db",
                        .manifest = "tests/Db/Db.csproj",
                        .system = BuildSystem::msbuild,
                        .role = Role::test,
                        .sources = {"tests/Db/T.cs"},
                        .binaries = {"Shop.Db.dll"},
                        .runs_tests = true};
    adjust(component);
    return !tests::missing_suites({{.cases = {test}, .module_systems = {BuildSystem::msbuild}}}, {component},
                                  tree_of({{"tests/Db/T.cs", source}}), [](const Component&) { return true; })
                .missing.empty();
}

void as_it_is(Component& /*component*/) {}

TEST(Suites, OnlyAProjectThatThisJobShouldRunIsMissing) {
    EXPECT_TRUE(suite_is_missing(as_it_is));
    EXPECT_FALSE(suite_is_missing([](Component& each) { each.runs_tests = false; }));
    EXPECT_FALSE(suite_is_missing([](Component& each) { each.system = BuildSystem::go; }));
}

TEST(Suites, AProjectNeedsATestThatEveryBuildHolds) {
    for (const char* source : {"class T { void M() { F(); } }", "abstract class T { [Fact] void M() { F(); } }",
                               "#if DB\nclass T { [Fact] void M() { F(); } }\n#endif\n"}) {
        EXPECT_FALSE(suite_is_missing(as_it_is, source)) << source;
    }
    EXPECT_TRUE(suite_is_missing(as_it_is, "[ExcludeFromCodeCoverage] class T { [Fact] void M() { F(); } }"));
}

TEST(Suites, ACaseThatStartedNamesItsProjectOrAssembly) {
    const std::string source = "class T { [Fact] void M() { F(); } }";
    EXPECT_FALSE(suite_is_missing(as_it_is, source, {.module = "db"}));
    EXPECT_FALSE(suite_is_missing(as_it_is, source, {.module = "shop.db"}));
    EXPECT_TRUE(suite_is_missing(as_it_is, source, {.module = "Db", .kind = CaseKind::listed}));
}

TEST(Suites, AToolsTestsCountButNotThoseOfAConditionalFile) {
    EXPECT_TRUE(suite_is_missing([](Component& each) { each.manifest = "tools/Db/Db.csproj"; }));
    EXPECT_TRUE(suite_is_missing([](Component& each) { each.manifest = "src/Db/Db.csproj"; }));
    EXPECT_FALSE(suite_is_missing([](Component& each) { each.conditional["tests/Db/T.cs"] = {"for Windows"}; }));
}

TEST(Suites, AreWaivedByTheirNameTheirTestsOrTheirComponent) {
    const auto findings = [](const std::string& source, const Waiver& waiver) {
        const Component crate{.name = "db", .system = BuildSystem::cargo, .sources = {"lib.rs"}, .runs_tests = true};
        const TestRuns runs{{.cases = {passing, {.module = "web"}}, .module_systems = {BuildSystem::cargo}}};
        const auto all = [](const Component&) { return true; };
        return settled_tests({.suites = tests::missing_suites(runs, {crate}, tree_of({{"lib.rs", source}}), all)},
                             {waiver})
            .findings;
    };
    const std::string test = "#[test]\nfn opens() { open(); }\n";
    for (const Waiver& waiver : {Waiver{Waiver::Kind::test, "db"}, Waiver{Waiver::Kind::test, "db.*"},
                                 Waiver{Waiver::Kind::component, "db"}}) {
        EXPECT_EQ(findings(test, waiver).at(0).level, Level::note) << waiver.subject;
    }
    EXPECT_THAT(findings(test, {}).at(0).cause, HasSubstr("only 1 other suite"));
    EXPECT_THAT(findings("#![cfg(windows)]\n" + test, {}), IsEmpty());
}

TEST(Runs, AnIdleFileIsAWarningOnlyIfItListsCases) {
    const Finding bare = judged({{.cases = {passing}}, {}}).findings.at(0);
    EXPECT_EQ(bare.level, Level::note);
    EXPECT_EQ(bare.cause, "it has no case");
    const Finding listing = judged({{.cases = {passing}}, {.cases = {only_listed}}}).findings.at(0);
    EXPECT_EQ(listing.level, Level::warning);
    EXPECT_THAT(listing.cause, HasSubstr("listed"));
}

TEST(Runs, WithNoTestPointAtTheirFileOnlyIfThereIsOne) {
    EXPECT_EQ(judged({{.path = "a.xml"}}).findings.at(0).where.path, "a.xml");
    EXPECT_EQ(judged({{.path = "a.xml"}, {.path = "b.xml"}}).findings.at(0).where.path, "");
}

TEST(Runs, MentionAReasonAndRetriesOnlyWhereThereAreAny) {
    const auto forbidden = [](const std::string& reason) {
        return judged({{.cases = {passing, skip_of("db", reason)}}}, {.forbidden_skips = {{"db", Regex("db")}}});
    };
    EXPECT_THAT(forbidden("").findings.at(0).cause, ::testing::EndsWith("forbids this skip"));
    EXPECT_THAT(forbidden("").summary, ElementsAre(::testing::EndsWith("1 skipped"), "1 skipped: no reason given"));
    EXPECT_THAT(forbidden("down").findings.at(0).cause, ::testing::EndsWith("forbids this skip: down"));
    EXPECT_THAT(judged({{.cases = {passing, {.kind = CaseKind::earlier_attempt}}}}).summary.at(0),
                HasSubstr("after 1 repeated"));
}

TEST(Runs, AWaiverTakesATestsWholeNameOrThatLessItsParameters) {
    const auto level = [](const std::string& suite, const std::string& subject) {
        const TestCase row{.name = "Cart.Adds(1)", .suite = suite, .method = "Adds", .outcome = TestOutcome::skipped};
        const TestRuns runs{{.cases = {passing, row}}};
        return settled_tests({.runs = tests::tally(runs)}, {{Waiver::Kind::test, subject}}).findings.at(0).level;
    };
    EXPECT_EQ(level("Cart", "Cart.Adds(1)"), Level::note);
    EXPECT_EQ(level("Cart", "Cart.Adds"), Level::note);
    EXPECT_EQ(level("", ".Adds"), Level::warning);
}

TEST(Runs, FindingsNameATestsFrameworkOrElseItsSuiteOrFile) {
    const TestCase failed{.name = "adds", .method = "adds", .target = "net8.0", .outcome = TestOutcome::failed};
    EXPECT_EQ(judged({{.cases = {failed}}}).findings.at(0).message, "adds (net8.0) failed");
    TestRun many{.cases = std::vector(30, failed)};
    EXPECT_EQ(judged({many}).findings.at(0).message, "30 tests failed: adds");
    many.cases = std::vector(30, TestCase{.method = "adds", .file = "a.js", .outcome = TestOutcome::failed});
    EXPECT_EQ(judged({many}).findings.at(0).message, "30 tests of a.js failed: adds");
}

}  // namespace
}  // namespace covscope::testing
