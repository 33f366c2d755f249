#include <gmock/gmock.h>

#include "base/paths.hpp"
#include "io/files.hpp"
#include "support/scratch.hpp"

// Tests on result files that real test runners wrote. Each sample project is stored beside its results; see
// tests/fixtures/results/regenerate.
namespace covscope::testing {
namespace {

class RealRunner : public ::testing::TestWithParam<std::string> {
protected:
    static std::string result(const std::string& name) {
        return project_file("tests/fixtures/results/" + GetParam() + "/" + name + ".xml");
    }

    static Files project(const std::string& revision) {
        const std::string folder =
            project_file("tests/fixtures/results/" + std::string(parent_of(GetParam())) + "/" + revision);
        Files files;
        for (const std::string& path : io::files_below(folder)) {
            files[std::string(below(path, folder))] = io::read_text(path);
        }
        return files;
    }

    Outcome against_main(const std::string& name) const {
        return scratch.run({"tests", result(name), "--baseline", result("main"), "--base", "main"});
    }

    Scratch scratch;
};

TEST_P(RealRunner, PointedAtNothingIsEmpty) {
    const Outcome outcome = scratch.run({"tests", result("empty")});
    EXPECT_TRUE(outcome.is("empty", "no-tests"));
    EXPECT_EQ(outcome.count("executed"), 0);
}

TEST_P(RealRunner, OnlyTheDiffThatDeletesATestExcusesIt) {
    scratch.start(project("main"));
    EXPECT_TRUE(against_main("deleted").is("mismatch", "tests-vanished"));

    scratch.commit(project("edit"));
    const Outcome deleted = against_main("deleted");
    EXPECT_TRUE(deleted.is("pass", "tests-removed"));
    EXPECT_EQ(deleted.count("executed"), 5);
    EXPECT_EQ(deleted.count("removed"), 1);

    // In this run, a whole folder of tests is missing. One test in that folder has the same name as a test that was
    // deleted on purpose, but must still be reported as vanished.
    const Outcome dropped = against_main("dropped");
    EXPECT_TRUE(dropped.is("mismatch", "tests-vanished"));
    EXPECT_EQ(dropped.count("vanished"), 2);
}

TEST_P(RealRunner, ASavedBaselineHoldsTheSameTests) {
    EXPECT_TRUE(scratch.run({"tests", result("main"), "--save", "main.json"}).is("pass"));
    const Outcome same = scratch.run({"tests", result("main"), "--baseline", "main.json"});
    EXPECT_TRUE(same.is("pass"));
    EXPECT_EQ(same.count("added"), 0);
    EXPECT_EQ(scratch.run({"tests", result("dropped"), "--baseline", "main.json"}).count("vanished"), 2);
}

INSTANTIATE_TEST_SUITE_P(Sets, RealRunner,
                         ::testing::Values("python/pytest", "javascript/node", "javascript/jest", "javascript/vitest",
                                           "javascript/mocha", "go/gotestsum", "cpp/googletest", "cpp/ctest"),
                         [](const auto& row) { return std::string(file_name(row.param)); });

TEST(RealSkips, ShowTheirReasonInTheLog) {
    for (const std::string runner : {"python/pytest", "go/gotestsum", "cpp/googletest", "cpp/ctest"}) {
        const Outcome outcome =
            Scratch().raw({"tests", project_file("tests/fixtures/results/" + runner + "/main.xml")});
        EXPECT_EQ(outcome.exit_code, 0);
        EXPECT_THAT(outcome.out, ::testing::HasSubstr("1 skipped: postgres is not available\n")) << runner;
    }
}

TEST(RealBenchmarks, ARenamedGoogleBenchmarkIsPairedAndCanBeDeclared) {
    const std::string folder = project_file("tests/fixtures/results/benchmarks/");
    Strings command{"match", "--expected", folder + "BM_Sort.json", "--actual", folder + "BM_SortItems.json"};
    const Outcome renamed = Scratch().run(command);
    EXPECT_TRUE(renamed.is("mismatch", "missing-name", {{"name", "BM_Sort/64/iterations:10"}}));
    EXPECT_THAT(renamed.finding("missing-name", "message"), ::testing::HasSubstr("renamed to BM_SortItems/64/"));

    command.insert(command.end(), {"--rename", "BM_Sort=BM_SortItems"});
    const Outcome declared = Scratch().run(command);
    EXPECT_TRUE(declared.is("pass", "declared-change"));
    EXPECT_EQ(declared.count("matched"), 2);
}

TEST(SetSamples, EachShowsRedThenGreen) {
    for (const std::string sample : {"tests", "benchmarks"}) {
        const std::string output = Scratch().tool({project_file("samples/" + sample + "/run"), covscope_binary()});
        EXPECT_THAT(output, ::testing::ContainsRegex("MISMATCH.*PASS")) << sample;
    }
}

}  // namespace
}  // namespace covscope::testing
