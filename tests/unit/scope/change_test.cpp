#include <gmock/gmock.h>

#include "support/world.hpp"

namespace covscope::testing {

TEST(ChangedFiles, AnUntrackedOneCountsOnlyAsASource) {
    World world = shop_world(cobertura(core_only), {{"src/Core/Text.resx", "<root/>"}});
    world.kinds = {{compare, ChangeKind::untracked},
                   {"src/Core/Text.resx", ChangeKind::untracked},
                   {"README.md", ChangeKind::untracked},
                   {"lib/dep", ChangeKind::submodule}};
    const Outcome outcome = world.check({compare, "src/Core/Text.resx", "README.md", "lib/dep"});
    EXPECT_EQ(outcome.count("changed"), 2);
    EXPECT_EQ(outcome.status(compare), "not-measured");
    EXPECT_EQ(outcome.status("lib/dep"), "submodule");
}

TEST(ChangedFiles, OneThatIsNewerThanItsReportsWarns) {
    World world = shop_world(cobertura(core_and_differ));
    world.modified_at = 1;
    EXPECT_TRUE(world.check({cart}).is("pass", "old-report", {{"path", cart}}));
}

TEST(ChangedFiles, TheSummaryCountsThemAndTheRequiredComponents) {
    const std::string text = shop_world(cobertura(core_only)).check({cart, compare}).out;
    EXPECT_THAT(text, ::testing::HasSubstr("checked 2 changed files against main: 1 not measured, 1 measured\n"));
    EXPECT_THAT(text, ::testing::HasSubstr("1 of 2 required components is in 1 report (2 classes)"));
}

TEST(AbsentComponents, FailOnlyWhenThisChangeMakesTheFiltersDropThem) {
    World world = shop_world(cobertura(core_only));
    EXPECT_TRUE(world.check({cart}).is("pass", "component-absent", {{"level", "warning"}}));
    world.files["test.runsettings"] = runsettings({".*Core\\.dll$"});
    EXPECT_TRUE(world.check({cart}).is("pass", "component-absent", {{"level", "warning"}}));
    world.before["test.runsettings"] = std::nullopt;
    const Outcome dropped = world.check({cart, "test.runsettings"});
    EXPECT_TRUE(dropped.is("fail", "component-absent", {{"path", "test.runsettings"}}));
    EXPECT_TRUE(dropped.findings("scope-lost").empty());
    world.files["covscope.toml"] = "[[waiver]]\ncomponent = 'Differ'\nreason = 'Nightly job'\n";
    EXPECT_TRUE(world.check({compare, "test.runsettings"}).is("pass", "scope-narrowed", {{"component", "Differ"}}));
}

TEST(AbsentComponents, AreNotListedWhenNoReportHoldsAnything) {
    EXPECT_EQ(shop_world(cobertura({})).check({"README.md"}).json["findings"].size(), 1);
    EXPECT_EQ(shop_world(lcov(core_and_differ, {.hits = 0})).check({"README.md"}).json["findings"].size(), 1);
}

}  // namespace covscope::testing
