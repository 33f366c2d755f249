#include <gmock/gmock.h>

#include "support/world.hpp"

namespace covscope::testing {
namespace {

using ::testing::HasSubstr;

World against_main(const std::string& report, const Files& more = {}) {
    World world = shop_world(report, more);
    world.files["README.md"] = "";
    world.baseline = lcov(core_and_differ);
    return world;
}

const Modules main_less_price{{"Core", {cart}}, {"Differ", {compare}}};

}  // namespace

TEST(Baseline, AFileThatLeftTheReportsIsLostUnlessItIsDeletedOrWaived) {
    EXPECT_TRUE(
        against_main(lcov(main_less_price)).check({"README.md"}).is("fail", "coverage-lost", {{"path", price}}));
    EXPECT_TRUE(against_main(lcov(main_less_price)).check_change({{price, std::nullopt}}).is("pass"));
    const Files waiver{{"covscope.toml", "[[waiver]]\npath = '" + price + "'\nreason = 'Nightly'\n"}};
    EXPECT_TRUE(against_main(lcov(main_less_price), waiver).check({"README.md"}).is("pass"));
}

TEST(Baseline, AFunctionThatLeftAnUnchangedFileIsLost) {
    const std::string two =
        "class Cart\n{\n    int Add(int n) { return n + 1; }\n    int Pay(int n) { return n + 1; }\n}\n";
    World world = against_main(lcov(core_and_differ), {{cart, two}});
    EXPECT_TRUE(world.check({"README.md"}).is("pass"));
    *world.baseline += lcov({{"", {cart}}}, {.line = 3});
    EXPECT_TRUE(world.check({"README.md"}).is("fail", "coverage-lost", {{"name", "Cart.Add"}}));
}

TEST(Baseline, AComponentThatHadHitsMustKeepSome) {
    const std::string report = lcov(core_only) + lcov({{"", {compare}}}, {.hits = 0});
    EXPECT_TRUE(against_main(report).check({"README.md"}).is("fail", "coverage-lost", {{"component", "Differ"}}));
}

TEST(Baseline, ADropFailsOnlyPastItsLimitAndIsAlwaysInTheSummary) {
    World world = against_main(lcov(main_less_price) + lcov({{"", {price}}}, {.hits = 0}));
    EXPECT_THAT(world.check({"README.md"}).out, HasSubstr("-33.3 points against the baseline"));
    world.max_drop = 50;
    EXPECT_TRUE(world.check({"README.md"}).is("pass"));
    world.max_drop = std::nullopt;
    world.files["covscope.toml"] = "max_drop = 49.9\n";
    EXPECT_TRUE(world.check({"README.md"}).is("fail", "coverage-dropped", {{"component", "Core"}}));
}

TEST(Baseline, FollowsARenamedFile) {
    const std::string moved = "src/Core/Cost.cs";
    World world = against_main(lcov(main_less_price) + lcov({{"", {moved}}}, {.hits = 0}));
    world.baseline = lcov(main_less_price) + lcov({{"", {price}}}, {.hits = 0});
    world.renamed_from = {{moved, price}};
    world.max_drop = 0;
    EXPECT_TRUE(world.check_change({}).is("pass"));
}

TEST(Baseline, OneOfAnotherRepositoryIsEmpty) {
    World world = against_main(lcov(core_and_differ));
    world.baseline = lcov({{"", {"other/thing.c"}}});
    EXPECT_TRUE(world.check({cart}).is("empty", "no-reports"));
}

TEST(Baseline, WhatTheJobLeavesOutIsNotLost) {
    World world = against_main(lcov(core_only));
    world.affected = true;
    EXPECT_TRUE(world.check({cart}).is("pass"));
}

}  // namespace covscope::testing
