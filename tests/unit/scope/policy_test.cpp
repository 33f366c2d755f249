#include <gmock/gmock.h>

#include "support/memory.hpp"
#include "support/world.hpp"

// Tests of the thresholds, levels and filter waivers in covscope.toml.
namespace covscope::testing {
namespace {

using ::testing::HasSubstr;

World configured(const std::string& settings, const std::string& report, const Files& more = {}) {
    World world = shop_world(report, more);
    world.files["covscope.toml"] = settings;
    return world;
}

Files excluding(const std::string& list, const std::string& entry) {
    return {{"ci.sh", "dotnet test /p:CollectCoverage=true /p:" + list + "='" + entry + "'\n"}};
}

std::string filter_waiver(const std::string& entry) {
    return "[[waiver]]\nfilter = '" + entry + "'\nreason = 'On purpose'\n";
}

}  // namespace

TEST(ConfiguredPolicy, TheFlagOutranksTheConfiguredThreshold) {
    World world = configured("fail_under = 80\n", lcov(core_only) + lcov({{"", {compare}}}, {.hits = 0}));
    EXPECT_TRUE(world.check({compare}).is("fail", "patch-coverage"));
    world.fail_under = 0;
    EXPECT_TRUE(world.check({compare}).is("pass", "lines-missed", {{"level", "note"}, {"line", 4}, {"last_line", 4}}));
}

TEST(ConfiguredPolicy, ARaisedRuleFailsButNotWhereItIsWaived) {
    const std::string rules = "[rules]\ncomponent-absent = 'error'\n";
    EXPECT_TRUE(configured(rules, lcov(core_only)).check({cart}).is("fail", "component-absent"));
    EXPECT_TRUE(configured(rules + "[[waiver]]\ncomponent = 'Differ'\nreason = 'Later'\n", lcov(core_only))
                    .check({cart})
                    .is("pass"));
}

TEST(ConfiguredPolicy, RelaxingItIsSaidInTheOpen) {
    const World world = configured("fail_under = 80\n", lcov(core_and_differ));
    EXPECT_TRUE(world.check_change({{"covscope.toml", "fail_under = 70\n"}}).is("pass", "scope-narrowed"));
    EXPECT_THAT(world.check_change({{"covscope.toml", "fail_under = 90\n"}}).findings("scope-narrowed"),
                ::testing::IsEmpty());
}

TEST(ConfiguredPolicy, AWrongValueOrRuleIsRefusedAtItsLine) {
    const auto refusal = [](const std::string& text) { return error_of([&] { config::parse("c", text); }); };
    EXPECT_EQ(refusal("\nfail_under = 101"), "c:2: 'fail_under' takes a number from 0 to 100");
    EXPECT_EQ(refusal("max_drop = '5%'"), "c:1: 'max_drop' takes a number from 0 to 100");
    EXPECT_EQ(refusal("[rules]\nfile-absent = 'warning'"), "c:2: file-absent cannot be set to 'warning'");
    try {
        config::parse("c", "[rules]\nfile-uncertian = 'error'");
        FAIL();
    } catch (const Error& error) {
        EXPECT_EQ(error.fix, "did you mean 'file-uncertain'?");
    }
}

TEST(FilterWaivers, CoverWhatTheEntryDropsAndNothingElse) {
    const std::string step = "src/Core/Migrations/AddTill.cs";
    const World world = configured(filter_waiver("**/Migrations/*.cs"), lcov({{"", {cart, compare}}}),
                                   excluding("ExcludeByFile", "**/Migrations/*.cs"));
    EXPECT_EQ(world.check_change({{step, csharp("AddTill")}}).status(step), "waived");
    EXPECT_TRUE(world.check({price}).is("fail", "file-not-measured"));
}

TEST(FilterWaivers, CoverAWholeComponentWithItsManifest) {
    const World world = configured(filter_waiver("[Differ]*"), lcov(core_only), excluding("Exclude", "[Differ]*"));
    EXPECT_TRUE(world.check({compare, "src/tools/Differ/Differ.csproj"}).is("pass"));
    EXPECT_TRUE(world.release().is("pass"));
    EXPECT_TRUE(configured(filter_waiver("[Other]*"), lcov(core_and_differ)).release().is("pass", "waiver-unused"));
}

TEST(FilterWaivers, CoverTheFunctionsThatAnAttributeDrops) {
    Files files = excluding("ExcludeByAttribute", "CompilerGenerated");
    files[cart] =
        "class Cart\n{\n    async Task Pay() { await Bank.Send(); }\n    int Add(int n) { return n + 1; }\n}\n";
    const Outcome unwaived = configured("", lcov(core_and_differ), files).release();
    EXPECT_THAT(unwaived.finding("function-not-measured", "filter"), HasSubstr("CompilerGenerated"));
    EXPECT_TRUE(configured(filter_waiver("CompilerGenerated"), lcov(core_and_differ), files).release().is("pass"));
}

}  // namespace covscope::testing
