#include <algorithm>
#include <random>

#include <gmock/gmock.h>

#include "unit/settle/worlds.hpp"

namespace covscope::testing {
namespace {

/// The result with its findings sorted, since findings come out in the order in which the rules ran.
Json::Value with_sorted_findings(const Outcome& outcome) {
    Json::Value result = outcome.json;
    std::vector<Json::Value> findings(result["findings"].begin(), result["findings"].end());
    std::sort(findings.begin(), findings.end());
    result["findings"].clear();
    std::ranges::for_each(findings, [&](const Json::Value& finding) { result["findings"].append(finding); });
    return result;
}

}  // namespace

TEST(Rules, GiveOneResultInAnyOrder) {
    // In this world, findings from different families of rules supersede, waive and group each other.
    World world =
        shop_world(cobertura({{"Core", {cart}}}, {.hits = 1}),
                   {{"covscope.toml", "fail_under = 90\n[rules]\nscope-narrowed = 'error'\n" +
                                          waiver_table("path = 'docs'") + waiver_table("path = 'src/Core/Tax.cs'")},
                    {"src/Core/Tax.cs", csharp("Tax")},
                    {"src/Core/Tip.cs", csharp("Tip")},
                    {"src/Core/Fee.cs", csharp("Fee")},
                    {"src/Pay.Demo/Pay.Demo.csproj", csproj()},
                    {"src/Pay.Demo/Pay.cs", csharp("Pay")}});
    world.baseline = cobertura({{"Core", {cart, price, "src/Core/Tip.cs"}}, {"Differ", {compare}}});
    world.reports["out/empty"] = cobertura({});
    world.renamed_from = {{"src/Pay.Demo/Fee.cs", "src/Core/Fee.cs"}};
    const Files edits{{"covscope.toml", waiver_table("path = 'docs'") + waiver_table("path = 'src/Core/Tax.cs'")},
                      {"test.runsettings", coverlet_settings("<ExcludeByFile>**/Price.cs</ExcludeByFile>")},
                      {cart, class_with("Cart", method("Pay"))},
                      {price, csharp("Price") + "\n"},
                      {"src/Core/Tax.cs", csharp("Tax") + "\n"},
                      {"src/Core/Tip.cs", "#if WINDOWS\n" + csharp("Tip") + "#endif\n"},
                      {compare, csharp("Compare") + "\n"}};
    const Outcome checked = world.check_change(edits);
    const Outcome released = world.release();
    ASSERT_THAT(loud_rules(checked),
                ::testing::IsSupersetOf({"scope-narrowed", "scope-lost", "file-not-measured", "function-not-measured",
                                         "component-not-measured", "empty-report", "waiver-unused"}));
    std::mt19937 random(20);
    std::size_t other_orders = 0;
    world.rule_order = [&](auto& families) { std::ranges::shuffle(families, random); };
    for (int round = 0; round < 12; ++round) {
        const Outcome shuffled = world.check_change(edits);
        other_orders += shuffled.json == checked.json ? 0 : 1;
        EXPECT_EQ(with_sorted_findings(shuffled), with_sorted_findings(checked));
        EXPECT_EQ(with_sorted_findings(world.release()), with_sorted_findings(released));
    }
    EXPECT_GT(other_orders, 0U) << "the rules did not run in another order";
}

TEST(Rules, OfTheBaseHoldForAChangeThatDeletesThem) {
    const World world = shop_world(cobertura(core_and_differ),
                                   {{"covscope.toml", "fail_under = 80\n[rules]\nscope-narrowed = 'error'\n"}});
    EXPECT_TRUE(
        world.check_change({{"covscope.toml", std::nullopt}}).is("fail", "scope-narrowed", {{"level", "error"}}));
    EXPECT_TRUE(world.check_change({{"README.md", "Shop!\n"}}).is("pass"));
}

}  // namespace covscope::testing
