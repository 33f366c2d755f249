#include <gmock/gmock.h>

#include "io/files.hpp"
#include "results/baseline.hpp"
#include "results/describe.hpp"
#include "results/read.hpp"
#include "support/memory.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {
namespace {

using ::testing::HasSubstr;

/// A small sample file in one format. Each sample has two items.
struct FormatSample {
    std::string format;
    std::string text;
};

void PrintTo(const FormatSample& sample, std::ostream* out) {
    *out << sample.format;
}

const std::vector<FormatSample> format_samples{
    {"junit", R"(<?xml version="1.0"?><!-- <x> --><testsuites tests="9">
        <testcase name="a"/><testsuite><testcase name="b"/></testsuite></testsuites>)"},
    {"trx", R"(<TestRun><Results><UnitTestResult testName="A.a" outcome="Passed"><InnerResults>
        <UnitTestResult testName="A.a" outcome="Passed"/><UnitTestResult testName="A.a"/>
        </InnerResults></UnitTestResult></Results></TestRun>)"},
    {"nunit3", R"(<test-run><test-suite><test-case name="a" fullname="A.a" result="Passed"/>
        <test-case name="b" fullname="A.b" result="Inconclusive"/></test-suite></test-run>)"},
    {"nunit2", R"(<test-results><test-suite><results><test-case name="A.a" executed="True" success="True"/>
        <test-case name="A.b" executed="False"/></results></test-suite></test-results>)"},
    {"xunit2", R"(<assemblies><assembly><collection><test name="A.a" result="Pass"/>
        <test name="A.b" result="NotRun"/></collection></assembly></assemblies>)"},
    {"covscope-baseline", R"({"format": "covscope-baseline", "version": 1,
        "suites": [{"tests": [["a", "passed"], ["b", "skipped"]]}]})"},
    {"benchmarkdotnet", R"({"Benchmarks": [{"FullName": "A.a", "DisplayInfo": "x"},
        {"FullName": "A.a", "DisplayInfo": "y"},
        {"Namespace": null, "Type": "A", "Method": "a", "Parameters": "n=1"}]})"},
    {"google-benchmark", R"({"context": {}, "benchmarks": [{"name": "a", "real_time": NaN}, {"name": "a_mean"},
        {"name": "b/8"}, {"name": "b_BigO", "run_name": "b"}]})"},
    {"jmh", R"([{"benchmark": "a", "mode": "thrpt"}, {"benchmark": "a", "mode": "avgt"},
        {"benchmark": "a", "params": {"n": "1"}}])"},
    {"pytest-benchmark", R"({"machine_info": {}, "benchmarks": [{"name": "a", "fullname": "x.py::a"},
        {"name": "a", "fullname": "y.py::a"}]})"},
    {"sarif", R"({"version": "2.1.0", "runs": [{"artifacts": [{"location": {"uri": "a.c"}},
        {"location": {"uri": "b.c"}}]}]})"},
    {"go-bench",
     "pkg: a\nBenchmarkA\nBenchmarkA-8 \t10\t1.5 ns/op\nBenchmarkA-4 10 2 ns/op\npkg: b\nBenchmarkA 10 3 ns/op"},
};

std::optional<InputRow> row_of_text(const std::string& bytes) {
    const std::string text = io::decoded("input", bytes);
    if (const auto run = results::read_tests("input", text)) {
        return results::describe(*run);
    }
    const auto set = results::read_names("input", text);
    return set ? std::optional(results::describe(*set)) : std::nullopt;
}

class EveryResultReader : public ::testing::TestWithParam<FormatSample> {};

TEST_P(EveryResultReader, ReadsItsOwnFormatAndNoOther) {
    const std::string& text = GetParam().text;
    EXPECT_NE(results::read_tests("input", text).has_value(), results::read_names("input", text).has_value());
    const InputRow row = row_of_text(text).value();
    EXPECT_EQ(row.format, GetParam().format);
    EXPECT_EQ(row.counts[0].second, 2U);
}

TEST_P(EveryResultReader, GivesTheSameCountsForOtherLineEndsAndBlankLines) {
    EXPECT_EQ(row_of_text(replace_all(GetParam().text, "\n", "\r")).value().counts,
              row_of_text(GetParam().text).value().counts);
    EXPECT_EQ(row_of_text("\r\n" + replace_all(GetParam().text, "\n", "\r\n\r\n")).value().counts,
              row_of_text(GetParam().text).value().counts);
}

TEST_P(EveryResultReader, RefusesAFileThatIsCutShortWithItsLine) {
    const std::string& text = GetParam().text;
    EXPECT_THAT(error_of([&] { row_of_text(text.substr(0, text.size() - 6)); }),
                ::testing::ContainsRegex("^input:[0-9]+: "));
}

TEST_P(EveryResultReader, NeverTakesAnEmptyFileOrAPartOfOneForTheWhole) {
    const std::string& text = GetParam().text;
    // Go's benchmark output has no end marker, so a truncated file may be accepted, but it must then give fewer items.
    const std::size_t end = GetParam().format == "go-bench" ? text.rfind("3 ns") : text.size();
    for (std::size_t size = 0; size < end; ++size) {
        std::optional<InputRow> row;
        error_of([&] { row = row_of_text(text.substr(0, size)); });
        ASSERT_TRUE(!row || (row->format == "go-bench" && row->counts[0].second < 2)) << size;
    }
}

INSTANTIATE_TEST_SUITE_P(Results, EveryResultReader, ::testing::ValuesIn(format_samples),
                         [](const auto& row) { return replace_all(row.param.format, "-", "_"); });

TEST(ResultKinds, OtherContentIsNoResult) {
    for (const char* text :
         {"", "<coverage/>", "SF:a.c\n", "BenchmarkA\nBenchmarkB\n", R"({"scripts": {"benchmark": "x"}})"}) {
        EXPECT_FALSE(row_of_text(text)) << text;
    }
}

TEST(SavedBaseline, ReadsBackEveryPartOfATest) {
    const TestCase test{.name = "A.b(\"\\\t\xFF é\")",
                        .suite = "A",
                        .method = "b",
                        .module = "T",
                        .target = "net8.0",
                        .file = "a.cs",
                        .outcome = TestOutcome::skipped};
    const TestCase stand_in{.name = "broken", .kind = CaseKind::stand_in};
    const TestRun run =
        results::read_tests("saved", results::baseline_text({{.cases = {test, stand_in}}}, "abc")).value();
    ASSERT_EQ(run.cases.size(), 1U);
    const auto parts = [](const TestCase& c) {
        return std::tie(c.name, c.suite, c.method, c.module, c.target, c.file, c.outcome);
    };
    EXPECT_EQ(parts(run.cases[0]), parts(test));
    EXPECT_EQ(run.commit, "abc");
}

// The fixture represents baselines that users have already saved, so never regenerate it.
TEST(SavedBaseline, VersionOneStillOpens) {
    const TestRun run =
        results::read_tests("saved", io::read_text(project_file("tests/fixtures/results/baseline-version-1.json")))
            .value();
    EXPECT_EQ(results::describe(run).counts, (Counts{{"total", 3}, {"passed", 1}, {"failed", 1}, {"skipped", 1}}));
    EXPECT_EQ(run.cases[0].name, "Shop.CartTests.Adds(count: 1)");
    EXPECT_EQ(run.cases[1].name, "Shop.CartTests.Stores");
    EXPECT_EQ(run.commit.size(), 40U);
}

TEST(SavedBaseline, ANewerVersionOrAWrongEntryIsRefused) {
    const std::string start = R"({"format": "covscope-baseline", "version": )";
    EXPECT_THAT(error_of([&] { row_of_text(start + "2}"); }),
                HasSubstr("has version 2, and this covscope reads up to version 1"));
    const std::string wrong = start + "1,\n" + R"("suites": [{"tests": [["a", "green"]]}]})";
    EXPECT_THAT(error_of([&] { row_of_text(wrong); }), HasSubstr("input:2: a test must be"));
}

}  // namespace
}  // namespace covscope::testing
