#include <gmock/gmock.h>

#include "results/read.hpp"
#include "support/memory.hpp"

namespace covscope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

TestRun run_in(const std::string& text) {
    return results::read_tests("input", text).value();
}

std::vector<CaseKind> kinds_in(const std::string& cases, const std::string& suite = "all") {
    const TestRun run = run_in("<testsuite name='" + suite + "'>" + cases + "</testsuite>");
    std::vector<CaseKind> kinds;
    for (const TestCase& test : run.cases) {
        kinds.push_back(test.kind);
    }
    return kinds;
}

/// The names read from the text. A name with a problem is given as `name!problem`.
Strings entries_in(const std::string& text) {
    const NameSet set = results::read_names("input", text).value();
    Strings names;
    for (const NameEntry& entry : set.entries) {
        names.push_back(entry.name + (entry.problem.empty() ? "" : "!" + entry.problem));
    }
    return names;
}

TEST(JunitQuirks, TheGroupThatXdistAddsIsNoPartOfAName) {
    for (const auto& [written, name] : std::map<std::string, std::string>{{"test_total@db", "test_total"},
                                                                          {"test_mail[a@b.c]@db", "test_mail[a@b.c]"},
                                                                          {"test_mail[a@b.c]", "test_mail[a@b.c]"},
                                                                          {"mails a@b", "mails a@b"}}) {
        EXPECT_EQ(run_in("<testsuite><testcase classname='cart' name='" + written + "'/></testsuite>").cases.at(0).name,
                  "cart." + name);
    }
}

TEST(JunitQuirks, ATodoOfNodeThatFailsIsSkipped) {
    const auto outcome_with = [](const std::string& type) {
        return run_in("<testsuite><testcase name='a'><skipped type='" + type + "'/><failure/></testcase></testsuite>")
            .cases.at(0)
            .outcome;
    };
    EXPECT_EQ(outcome_with("todo"), TestOutcome::skipped);
    EXPECT_EQ(outcome_with("pytest.skip"), TestOutcome::failed);
}

TEST(JunitQuirks, CargoTestWritesADocumentOnEachLine) {
    const std::string start = R"(<?xml version="1.0" encoding="UTF-8"?>)";
    const std::string program = start + R"(<testsuites><testsuite name="test" package="test" id="0">)"
                                        R"(<testcase classname="crate" name="works"/></testsuite></testsuites>)"
                                        "\n";
    const TestRun run = run_in(program + "\n" + program + "<report total_time=\"0.5\"></report>\n");
    ASSERT_THAT(run.cases, SizeIs(2));
    EXPECT_EQ(run.cases[1].line, 3);
    EXPECT_THAT(run.aborts, IsEmpty());
    EXPECT_THAT(run_in(program + start).aborts, SizeIs(1));
    EXPECT_THAT(run_in(start + program).aborts, SizeIs(1));
    EXPECT_THAT(error_of([&] { run_in(program + program.substr(0, 90)); }), HasSubstr("input:2"));
}

TEST(JunitQuirks, CasesThatStandForALoadErrorAreNoTests) {
    for (const char* text :
         {"<testcase name='tests.test_a'><error message='collection failure'/></testcase>",
          "<testcase classname='Test suite failed to run' name='a'><error/></testcase>",
          "<testcase classname='test' name='/ci/a.test.js'><failure/></testcase>",
          "<testcase classname='A' name='initializationError'><error/></testcase>",
          "<testcase classname='' name='TestMain'><failure/></testcase>",
          "<testcase name='a' status='notrun'><skipped message='Unable to find executable'/></testcase>"}) {
        EXPECT_THAT(kinds_in(text), ElementsAre(CaseKind::stand_in)) << text;
    }
}

TEST(JunitQuirks, ListedCasesAndFilesWithNoTestDidNotRun) {
    EXPECT_THAT(kinds_in("<testsuite name='A'><testcase name='a' file='a.cc' line='2'/></testsuite>", "AllTests"),
                ElementsAre(CaseKind::listed));
    EXPECT_THAT(kinds_in("<testcase classname='test' name='/ci/a.test.js'/>", ""), ElementsAre(CaseKind::listed));
}

TEST(JunitQuirks, ARepeatIsARetryOnlyWhereTheNameCanMeanOneTest) {
    const auto repeat = [](const std::string& attributes, const std::string& suite = "all") {
        return kinds_in("<testcase " + attributes + "><failure/></testcase><testcase " + attributes + "/>", suite)[0];
    };
    EXPECT_EQ(repeat("classname='A' name='a' file='a.py' line='3'"), CaseKind::earlier_attempt);
    EXPECT_EQ(repeat("classname='A' name='a()'"), CaseKind::earlier_attempt);
    EXPECT_EQ(repeat("classname='x.io/a' name='TestA'"), CaseKind::earlier_attempt);
    EXPECT_EQ(repeat("classname='A' name='a'"), CaseKind::test);
    EXPECT_EQ(repeat("classname='A' name='a'", "pytest"), CaseKind::test);
    EXPECT_THAT(kinds_in("<testcase classname='A' name='a'/><testcase classname='A' name='a'/>", "pytest"),
                ElementsAre(CaseKind::earlier_attempt, CaseKind::test));
}

TEST(JunitQuirks, AFailureAmongDeliberateRepeatsStaysAFailure) {
    const std::string passes = "<testcase classname='x.io/a' name='TestA'/>";
    EXPECT_THAT(kinds_in("<testcase classname='x.io/a' name='TestA'><failure/></testcase>" + passes + passes),
                ::testing::Each(CaseKind::test));
}

TEST(JunitQuirks, ASkippedModuleGivesItsOwnReason) {
    const TestRun run = run_in(R"(<testsuite name="pytest"><testcase name="test_a">
        <skipped message="collection skipped">('test_a.py', 2, 'Skipped: no pg')</skipped></testcase></testsuite>)");
    EXPECT_EQ(run.cases[0].reason, "no pg");
}

TEST(RunQuirks, AFailureOutsideEveryCaseIsAnAbort) {
    for (const char* text :
         {"<testsuite><error message='no class'/></testsuite>", "<TestRun><ResultSummary outcome='Timeout'/></TestRun>",
          "<test-run result='Failed'><test-case name='a' result='Passed'/></test-run>",
          "<assembly><errors><error type='fatal'/></errors></assembly>"}) {
        EXPECT_THAT(run_in(text).aborts, SizeIs(1)) << text;
    }
}

TEST(RunQuirks, TheErrorsThatXunitLogsForFailedTestsAreNoAbort) {
    const TestRun run = run_in(R"(<TestRun><Results><UnitTestResult testName="A.Aborts" outcome="Failed"/></Results>
        <ResultSummary outcome="Failed"><RunInfos><RunInfo outcome="Error"><Text>A.Aborts [FAIL]</Text></RunInfo>
        </RunInfos></ResultSummary></TestRun>)");
    EXPECT_THAT(run.aborts, IsEmpty());
}

TEST(RunQuirks, NunitNamesSplitOutsideTheirArguments) {
    const TestRun run = run_in(R"xml(<test-results name="C:\b\net48\T.dll">
        <test-case name='Shop.A(1.5).Adds("a).b",2.5)' executed="True" success="True"/></test-results>)xml");
    const TestCase& test = run.cases[0];
    EXPECT_THAT((Strings{test.suite, test.method, test.module, test.target}),
                ElementsAre("Shop.A(1.5)", "Adds", "T", "net48"));
}

TEST(GoogleBenchmark, RepetitionsWithNoIndexAreDifferentJobs) {
    const auto jobs_differ = [](const std::string& row, const std::string& last) {
        const NameSet set = results::read_names("input", R"({"benchmarks": [)" + row + "," + row + last + "]}").value();
        return set.entries[0].job != set.entries[1].job;
    };
    EXPECT_TRUE(jobs_differ(R"({"name": "a", "repetitions": 2})", ""));
    EXPECT_TRUE(jobs_differ(R"({"name": "a"})", R"(, {"name": "a_median"})"));
    EXPECT_FALSE(jobs_differ(R"({"name": "a", "repetitions": 1})", ""));
}

TEST(GoBench, AFailedBenchmarkIsANameWithNoMeasurement) {
    EXPECT_THAT(
        entries_in("goos: linux\nBenchmarking now\nBenchmarkA/b-8 \t--- FAIL: BenchmarkA/b-8\n--- FAIL: BenchmarkA\n"),
        ElementsAre("BenchmarkA/b!it failed"));
}

TEST(GoBench, OutputWithNoBenchmarkIsEmptyAndNotAList) {
    EXPECT_THAT(entries_in("PASS\nok  \tx.io/a\t0.1s\n"), IsEmpty());
}

TEST(GoBench, ALineThatStartsAsAResultMustBeOne) {
    EXPECT_THAT(error_of([] { entries_in("goos: linux\nBenchmarkA-8 \t100\tfast ns/op\n"); }), HasSubstr("input:2: "));
    for (const char* alone : {"BenchmarkA ten 1 ns/op\n", "BenchmarkA-8 \tpanic\n"}) {
        EXPECT_THAT(error_of([&] { entries_in(alone); }), HasSubstr("input:1: ")) << alone;
    }
}

TEST(SarifNames, UrisAreDecodedAndSeenFromTheirBase) {
    const Strings names = entries_in(R"({"runs": [{
        "originalUriBaseIds": {"SRC": {"uri": "src/", "uriBaseId": "TOP"}, "TOP": {"uri": "file:///C:/ci/"}},
        "artifacts": [{"location": {"uri": "a%20b.c", "uriBaseId": "SRC"}, "roles": ["analysisTarget"]},
                      {"location": {"uri": "rules.yml"}}]}]})");
    EXPECT_THAT(names, ElementsAre("C:/ci/src/a b.c"));
}

TEST(SarifNames, BasesThatLoopAreRefused) {
    const std::string text = R"({"runs": [{"originalUriBaseIds": {"A": {"uri": "a/", "uriBaseId": "A"}},
        "artifacts": [{"location": {"uri": "a.c", "uriBaseId": "A"}}]}]})";
    EXPECT_THAT(error_of([&] { entries_in(text); }), HasSubstr("limit of 16"));
}

TEST(RunQuirks, SuitesNestedPastTheLimitAreRefused) {
    const std::string text = join(Strings(1000, "<testsuite>"), "") + join(Strings(1000, "</testsuite>"), "");
    EXPECT_THAT(error_of([&] { run_in(text); }), HasSubstr("deeper than the limit"));
}

TEST(SarifNames, AFileThatTheToolCouldNotAnalyseHasNoMeasurement) {
    const Strings names = entries_in(R"({"runs": [{
        "artifacts": [{"location": {"uri": "a.js"}}, {"location": {"uri": "b.js"}}],
        "invocations": [{"executionSuccessful": false, "toolConfigurationNotifications": [{
            "level": "error", "message": {"text": "Parsing error"},
            "locations": [{"physicalLocation": {"artifactLocation": {"index": 1}}}]}]}]}]})");
    EXPECT_THAT(names, ElementsAre("a.js", "b.js!the tool reported an error: Parsing error"));
}

TEST(NameList, TakesLinesOrNulsAndRefusesDocuments) {
    using namespace std::string_literals;
    const NameSet set = results::read_name_list("input", "[id].tsx\r\n\n# note\n./a.c\0b.c\0"s).value();
    ASSERT_THAT(set.entries, SizeIs(3));
    EXPECT_EQ(set.entries[1].name, "a.c");
    for (const char* text : {"<a/>", "{\"a\": 1}", "PK\x03\x04"}) {
        EXPECT_FALSE(results::read_name_list("input", text)) << text;
    }
}

}  // namespace
}  // namespace covscope::testing
