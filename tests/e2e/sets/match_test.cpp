#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {
namespace {

Outcome match_texts(const std::string& expected, const std::string& actual, const Strings& flags = {}) {
    Strings command{"match", "--expected", "a", "--actual", "b"};
    append(command, flags);
    return Scratch().write({{"a", expected}, {"b", actual}}).run(command);
}

std::string sort_benchmark(const std::string& job, const std::string& statistics = R"({"N": 9})") {
    return fmt::format(R"({{"FullName": "B.Sort", "DisplayInfo": "B.Sort: {}", "Statistics": {}}})", job, statistics);
}

std::string dotnet_run(const Strings& benchmarks, const std::string& title = "Run") {
    return fmt::format(R"({{"Title": "{}", "Benchmarks": [{}]}})", title, join(benchmarks, ","));
}

std::string scan_of(const Strings& uris) {
    return R"({"runs": [{"artifacts": [{"location": {"uri": ")" + join(uris, R"("}}, {"location": {"uri": ")") +
           R"("}}]}]})";
}

TEST(MatchCommand, ASideWithNoNamesIsEmptyWhateverIsAllowed) {
    for (const char* nothing : {"", "[]", "PASS\nok  \tx.io/a\t0.1s\n", R"({"runs": []})"}) {
        EXPECT_TRUE(match_texts("A\n", nothing, {"--allow-removed", "*"}).is("empty", "no-names")) << nothing;
        EXPECT_TRUE(match_texts(nothing, "A\n", {"--allow-added"}).is("empty", "no-names")) << nothing;
    }
    EXPECT_TRUE(match_texts("A\n", "B\n", {"--allow-added", "--allow-removed", "*"}).is("empty"));
    EXPECT_TRUE(Scratch()
                    .write({{"a", "A\n"}})
                    .run({"match", "--expected", "a", "--actual", "*.json"})
                    .is("empty", "no-names"));
}

TEST(MatchCommand, EachSideListsWhatTheOtherLacks) {
    const Outcome outcome = match_texts("Find\nSort\n", "Hash\nSort\n");
    EXPECT_TRUE(outcome.is("mismatch", "missing-name", {{"name", "Find"}, {"path", "a"}, {"line", 1}}));
    EXPECT_TRUE(outcome.is("mismatch", "unexpected-name", {{"name", "Hash"}}));
    EXPECT_EQ(outcome.count("matched"), 1);
    EXPECT_TRUE(match_texts("Find\nSort\n", "Hash\nSort\n", {"--allow-added"}).is("mismatch", "missing-name"));
    EXPECT_TRUE(match_texts("Find\nSort\n", "Hash\nSort\n", {"--allow-added", "--allow-removed", "F*"}).is("pass"));
}

TEST(MatchCommand, JobsAreOneNameAndARepeatInOneJobIsADuplicate) {
    const std::string one = dotnet_run({sort_benchmark("net8")});
    EXPECT_TRUE(match_texts(one, dotnet_run({sort_benchmark("net8"), sort_benchmark("net9")})).is("pass"));
    EXPECT_TRUE(match_texts(one, dotnet_run({sort_benchmark("net8"), sort_benchmark("net8")}))
                    .is("mismatch", "duplicate-name"));
    EXPECT_TRUE(match_texts(one, dotnet_run({sort_benchmark("net8"), sort_benchmark("net9", "null")}))
                    .is("fail", "no-measurement"));
}

TEST(MatchCommand, ABrokenBenchmarkMayBeRemoved) {
    const std::string find = R"({"FullName": "B.Find", "Statistics": {}})";
    const std::string before = dotnet_run({find, sort_benchmark("net8", "null")});
    EXPECT_TRUE(match_texts(before, dotnet_run({find}), {"--allow-removed", "B.Sort"}).is("pass", "declared-change"));
    EXPECT_TRUE(match_texts(before, before + "\n", {"--allow-removed", "B.Sort"}).is("fail", "no-measurement"));
}

TEST(MatchCommand, AFolderMayHoldLogsAndSeveralExportsButNoOlderRun) {
    Scratch scratch;
    scratch.write({{"a", "B.Sort\n"},
                   {"out/B-report.md", "| Sort |\n"},
                   {"out/B-report-full.json", dotnet_run({sort_benchmark("net8")})},
                   {"out/B-report-brief.json", dotnet_run({sort_benchmark("net8", "{}")})}});
    EXPECT_TRUE(scratch.run({"match", "--expected", "a", "--actual", "out"}).is("pass"));
    scratch.write({{"out/old/B-report-full.json", dotnet_run({sort_benchmark("net8")}, "Old")}});
    EXPECT_TRUE(scratch.run({"match", "--expected", "a", "--actual", "out"}).is("mismatch", "duplicate-name"));
}

TEST(MatchCommand, ARenameMayHoldEqualsSignsAndMustNotMergeNames) {
    EXPECT_TRUE(match_texts("Sort/n=1\n", "Sort/size=1\n", {"--rename", "Sort/n=1=Sort/size=1"}).is("pass"));
    EXPECT_TRUE(match_texts("A\nB\n", "B\n", {"--rename", "A=B"}).is("mismatch", "duplicate-name"));
    EXPECT_TRUE(match_texts("A\nB\n", "B\nA\n", {"--rename", "A=C"}).is("mismatch", "missing-name", {{"name", "C"}}));
    EXPECT_TRUE(match_texts("A\n", "A\n", {"--rename", "A"}).is("error", "bad-usage"));
}

TEST(MatchCommand, ARenameThatTheExpectedSideHasCaughtUpWithDoesNothing) {
    EXPECT_TRUE(
        match_texts("Sort(N: 1)\n", "Sort(N: 1)\n", {"--rename", "Sort=Sort(N: 1)"}).is("pass", "declared-change"));
}

TEST(MatchCommand, AScanFromAnotherMachineIsComparedByRepositoryPaths) {
    const std::string scan = scan_of({"file:///ci/shop/src/a.js", "file:///ci/shop/src/b%20c.js"});
    EXPECT_TRUE(match_texts("src\\a.js\r\n./src/b c.js\r\n", scan).is("pass"));
    EXPECT_TRUE(match_texts(scan_of({"file:///C:/w/src/a.js"}), scan, {"--allow-added"}).is("pass"));
    const Outcome outcome = match_texts("src/a.js\nlib/a.js\n", scan, {"--allow-added"});
    EXPECT_TRUE(outcome.is("mismatch", "missing-name", {{"name", "lib/a.js"}}));
    EXPECT_EQ(outcome.count("matched"), 1);
}

TEST(MatchCommand, AnUnknownOrDamagedDocumentIsNotAList) {
    for (const char* text :
         {"<testsuite/>", R"({"name": "shop"})", R"({"Benchmarks": [{"FullName")", R"({"Benchmarks": [3]})"}) {
        EXPECT_TRUE(match_texts("A\n", text).is("error", "bad-input", {{"path", "b"}, {"line", 1}})) << text;
    }
}

}  // namespace
}  // namespace covscope::testing
