#include <gmock/gmock.h>

#include "support/world.hpp"

namespace covscope::testing {
namespace {

const std::string cart_module = "src/shop/cart.py";

World python_world(const Strings& reported, const Strings& sources = {}) {
    return {.files = {{"pyproject.toml", "[build-system]\nrequires = ['hatchling']\n[project]\nname = 'shop'\n"},
                      {"src/shop/__init__.py", ""},
                      {cart_module, "def total(prices):\n    return sum(prices)\n"},
                      {"tests/data/shop/cart.py", ""}},
            .reports = {{"out/coverage.xml", cobertura({{"shop", reported}}, {.line = 2, .sources = sources})}}};
}

/// The `foreign-report` and `component-not-measured` findings must suggest the same path map. Verifies that `check`
/// passes with that map, and returns it.
std::string working_advice(World world) {
    const Outcome red = world.check({cart_module});
    const std::string fix = red.finding("foreign-report", "fix");
    EXPECT_EQ(red.finding("component-not-measured", "fix"), fix);
    EXPECT_THAT(red.finding("foreign-report", "cause"), ::testing::HasSubstr(" of " + cart_module));
    world.path_map = {fix.substr(fix.rfind(' ') + 1)};
    world.strict = true;
    EXPECT_TRUE(world.check({cart_module}).is("pass")) << fix;
    return world.path_map[0];
}

}  // namespace

TEST(PathMaps, AnInstalledPythonCopyGetsTheMapToPaste) {
    const std::string venv = ".venv/lib/python3.12/site-packages";
    EXPECT_EQ(working_advice(python_world({venv + "/shop/cart.py"}, {"/ci/shop"})), venv + "=src");
    EXPECT_EQ(working_advice(python_world({"/home/me/shop/" + venv + "/shop/cart.py"})), venv + "=src");
    EXPECT_EQ(working_advice(python_world({"cart.py"}, {"/usr/lib/python3/dist-packages/shop"})),
              "/usr/lib/python3/dist-packages=src");
}

TEST(PathMaps, AnotherPackagesNamesakeIsNoInstalledCopy) {
    EXPECT_TRUE(python_world({"/venv/site-packages/other/shop/cart.py"}).evidence().near_misses.empty());
}

TEST(PathMaps, TheMapToPasteIsOneWordToAShell) {
    EXPECT_THAT(python_world({"/my $HOME/site-packages/shop/cart.py"}).release().finding("foreign-report", "fix"),
                ::testing::EndsWith(" --path-map '/my $HOME/site-packages=src'"));
}

TEST(PathMaps, ADoubledFolderShowsItsNearMiss) {
    EXPECT_EQ(working_advice(python_world({"src/src/shop/cart.py"})), "src/src=src");
    EXPECT_TRUE(python_world({"src/shop/cart.py"}, {"src/shop"}).check({cart_module}).is("pass"));
}

TEST(PathMaps, OneThatMatchesNothingIsReported) {
    World world = python_world({cart_module});
    world.path_map = {"/app=src"};
    const Outcome outcome = world.check({cart_module});
    EXPECT_TRUE(outcome.is("pass", "path-map-unused", {{"level", "warning"}}));
    EXPECT_EQ(outcome.finding("path-map-unused", "cause"), "no report has a path below its FROM");
}

TEST(PathMaps, OneThatDoublesAFolderIsMended) {
    World world = python_world({"/app/src/shop/cart.py"});
    world.path_map = {"/app=src"};
    const Outcome outcome = world.check({cart_module});
    EXPECT_THAT(outcome.finding("path-map-unused", "cause"), ::testing::HasSubstr("to src/src/shop/cart.py"));
    EXPECT_EQ(outcome.finding("path-map-unused", "fix"), "write /app=. in its place");
}

TEST(PathMaps, OneThatOnlyALaterReportNeedsIsUsed) {
    World world = python_world({cart_module});
    world.reports["out/docker.info"] = lcov({{"", {"/app/shop/cart.py"}}}, {.line = 2});
    world.path_map = {"/app=src"};
    EXPECT_TRUE(world.evidence().unused_maps.empty());
}

TEST(PathMaps, OneThatALongerOneOverridesStillMatches) {
    World world = python_world({"/app/src/shop/cart.py"});
    world.path_map = {"/app=.", "/app/src=src"};
    EXPECT_TRUE(world.evidence().unused_maps.empty());
}

}  // namespace covscope::testing
