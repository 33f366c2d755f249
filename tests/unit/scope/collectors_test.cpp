#include <gmock/gmock.h>

#include "support/world.hpp"

// Some code goes unmeasured because of how its coverage collector works. These tests check that the findings say so.
namespace covscope::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

const std::string step_js = "export function next(n) {\n  return n + 1;\n}\n";
const std::string step_py = "def step(n):\n    return n + 1\n";

World two_packages() {
    return {.files = {{"package.json",
                       R"({"private": true, "workspaces": ["*"], "devDependencies": {"jest": "30"}, "main": "a.js"})"},
                      {"a.js", step_js},
                      {"cart/package.json", R"({"name": "cart"})"},
                      {"cart/src/cart.js", step_js},
                      {"cart/src/tax.js", step_js},
                      {"cart/src/till.js", step_js},
                      {"web/package.json", R"({"name": "web"})"},
                      {"web/src/page.js", step_js},
                      {"web/test/page.test.js", "test('shows', () => {});\n"}},
            .reports = {{"cart/coverage/lcov.info", lcov({{"", {"src/cart.js"}}}, {.line = 2})}}};
}

}  // namespace

TEST(CollectorCauses, APackageWithTestsWroteNoReportAndCountsFiles) {
    const Outcome outcome = two_packages().check({"web/src/page.js"});
    EXPECT_THAT(outcome.finding("component-not-measured", "cause"), HasSubstr("wrote no report"));
    EXPECT_THAT(outcome.finding("component-not-measured", "message"), HasSubstr("web has 0 files"));
    EXPECT_THAT(outcome.out, Not(HasSubstr("class")));
}

TEST(CollectorCauses, AdviceIsForTheRunnerInUseAndNotForWhatIsAlreadySo) {
    World world = two_packages();
    EXPECT_EQ(world.check({"cart/src/tax.js"}).finding("file-not-measured", "fix"),
              "load it in a test, or list unloaded files too with Jest's collectCoverageFrom");
    world.reports.begin()->second += lcov({{"", {"src/till.js"}}}, {.line = 2, .hits = 0});
    EXPECT_THAT(world.check({"cart/src/tax.js"}).finding("file-not-measured", "fix"), Not(HasSubstr("list unloaded")));
}

TEST(CollectorCauses, CoveragePyDoesNotSearchAFolderWithNoInit) {
    World world{.files = {{"pyproject.toml", "[project]\nname = 'shop'\n"},
                          {"src/shop/__init__.py", ""},
                          {"src/shop/cart.py", step_py},
                          {"src/shop/extra/tax.py", step_py}},
                .reports = {{"coverage.info", lcov({{"", {"src/shop/cart.py"}}}, {.line = 2})}}};
    EXPECT_THAT(world.release().finding("file-absent", "cause"), HasSubstr("src/shop/extra has no __init__.py"));
    world.files["src/shop/extra/__init__.py"] = "";
    EXPECT_THAT(world.release().finding("file-absent", "cause"), HasSubstr("no test loads it"));
}

TEST(ReportFolders, OneThatRepeatsAPackagesFolderIsThatPackages) {
    World world = two_packages();
    world.files["web/src/cart.js"] = step_js;
    world.reports = {{"coverage/web/lcov.info", lcov({{"", {"src/cart.js"}}}, {.line = 2})}};
    const Evidence evidence = world.evidence();
    EXPECT_TRUE(evidence.holds("web/src/cart.js"));
    EXPECT_FALSE(evidence.holds("cart/src/cart.js"));
}

}  // namespace covscope::testing
