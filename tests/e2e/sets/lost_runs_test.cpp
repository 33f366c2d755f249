#include <gmock/gmock.h>

#include "io/files.hpp"
#include "support/scratch.hpp"

namespace covscope::testing {
namespace {

std::string junit_with(const std::string& cases) {
    return R"(<testsuites><testsuite name="pytest">)" + cases + "</testsuite></testsuites>";
}

const std::string steps_case = R"(<testcase classname="test_cart" name="test_steps"/>)";

}  // namespace

TEST(LostRuns, AnInterruptedPytestRunIsNeverSaved) {
    Scratch repo;
    repo.write({{"run.xml", junit_with(steps_case + R"(<testcase time="0.0"/>)")}});
    EXPECT_TRUE(repo.run({"tests", "run.xml", "--save", "main.json"}).is("fail", "run-aborted"));
    EXPECT_FALSE(io::exists(repo.root() + "/main.json"));
}

TEST(LostRuns, ATestThatANamesakeShadowsHasVanished) {
    Scratch repo;
    const std::string steps = "def test_steps():\n    assert step(1)\n";
    repo.start({{"test_cart.py", steps}})
        .commit({{"test_cart.py", steps + "def test_steps():\n    pass\n"}})
        .write({{"out/main.xml", junit_with(steps_case)}, {"out/now.xml", junit_with(steps_case + "\n")}});
    EXPECT_TRUE(repo.run({"tests", "out/now.xml", "--baseline", "out/main.xml", "--base", "main"})
                    .is("mismatch", "tests-vanished", {{"path", "test_cart.py"}}));
}

TEST(LostRuns, APackageWhoseResultsHoldNoCaseIsMissingUnlessWaived) {
    Scratch repo;
    Files files{{"package.json", R"({"private": true, "workspaces": ["packages/*"]})"}};
    for (const std::string name : {"cart", "tax"}) {
        files["packages/" + name + "/package.json"] = R"({"name": ")" + name + R"("})";
        files["packages/" + name + "/src/index.js"] = "export function next(n) { return n + 1; }\n";
        files["packages/" + name + "/test/index.test.js"] = "test('" + name + " steps', () => {});\n";
    }
    repo.start(files).write(
        {{"out/cart.xml", junit_with(R"(<testcase classname="test/index.test.js" name="cart steps"/>)")},
         {"out/tax.xml", "<testsuites/>"}});
    EXPECT_TRUE(repo.run({"tests", "out"}).is("mismatch", "suite-missing", {{"component", "tax"}}));
    repo.write({{"covscope.toml", "[[waiver]]\ntest = 'tax.*'\nreason = 'Runs at night'\n"}});
    EXPECT_TRUE(repo.run({"tests", "out"}).is("pass", "suite-missing", {{"level", "note"}}));
}

TEST(LostRuns, OnlyMesonsOwnLogShowsATimeout) {
    Scratch repo;
    repo.write({{"logs/testlog.json", R"({"name": "slow", "result": "TIMEOUT", "stdout": ""})"},
                {"logs/testlog.junit.xml", junit_with(R"(<testcase classname="shop" name="slow"/>)")}});
    const Outcome outcome = repo.run({"tests", "logs"});
    EXPECT_TRUE(outcome.is("fail", "test-failed"));
    EXPECT_EQ(outcome.count("total"), 1);
}

TEST(Match, RefusesProseInAJsonFileAndOneFileOnBothSides) {
    Scratch repo;
    repo.write({{"a.txt", "Sort\n"}});
    for (const char* text : {"Not Found\n", "null\n"}) {
        repo.write({{"b.json", text}});
        EXPECT_TRUE(repo.run({"match", "--expected", "a.txt", "--actual", "b.json"}).is("error", "bad-input"));
    }
    EXPECT_TRUE(repo.run({"match", "--expected", "a.txt", "--actual", "./a.txt"}).is("error", "bad-usage"));
}

TEST(Match, GoSubBenchmarksThatEndInANumberStayApartOnOneProcessor) {
    const auto output = [](const Strings& names) {
        return "goos: linux\npkg: shop\nBenchmarkSort/" + join(names, " \t10\t5 ns/op\nBenchmarkSort/") +
               " \t10\t5 ns/op\nPASS\n";
    };
    Scratch repo;
    repo.write(
        {{"one.txt", output({"n-1", "n-2"})}, {"four.txt", output({"n-1-4", "n-2-4"})}, {"lost.txt", output({"n-1"})}});
    EXPECT_EQ(repo.run({"match", "--expected", "one.txt", "--actual", "four.txt"}).count("matched"), 2);
    EXPECT_TRUE(repo.run({"match", "--expected", "one.txt", "--actual", "lost.txt"}).is("mismatch", "missing-name"));
}

}  // namespace covscope::testing
