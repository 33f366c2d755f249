#include <gmock/gmock.h>

#include "support/world.hpp"

namespace covscope::testing {

TEST(Explain, ShowsOwnersFiltersAndNearMissesWithoutJudging) {
    const std::string twin = "src/tools/Differ/Cart.cs";
    Files files{{"test.runsettings", runsettings({".*Core\\.dll$"})}};
    files[twin] = csharp("Cart");
    const Outcome outcome = shop_world(lcov({{"", {cart, "lib/Cart.cs"}}}), files).explain(twin);
    EXPECT_TRUE(outcome.is("pass", "component-not-measured", {{"level", "note"}}));
    EXPECT_EQ(outcome.status(twin), "not-measured");
    EXPECT_EQ(outcome.json["owners"][0]["component"], "Differ");
    EXPECT_EQ(outcome.json["filters"][0]["ruling"], "dropped");
    EXPECT_EQ(outcome.json["report_paths"][0]["outcome"], "maps to no file");
    EXPECT_EQ(outcome.json["report_paths"][1]["outcome"], "maps to " + cart);
    EXPECT_EQ(shop_world(lcov(core_only)).explain(cart).json["report_paths"][0]["outcome"], "maps to this file");
}

TEST(Explain, SaysWhetherTheFileHoldsCode) {
    const World world = shop_world(lcov(core_only), {{price, "#if NET462\n" + csharp("Price") + "#endif\n"}});
    const auto answer = [&](const std::string& path) {
        return world.explain(path).json["source"][0]["holds_code"].asString();
    };
    EXPECT_EQ(answer(cart), "yes");
    EXPECT_EQ(answer("README.md"), "no");
    EXPECT_THAT(answer(price), ::testing::StartsWith("maybe: "));
}

TEST(Explain, ListsOnlyPathsOfTheFilesNameAndTellsAmbiguousOnes) {
    World world = shop_world(lcov({{"", {cart, price, "lib/Tax.cs"}}}), {{"old/Core/Cart.cs", csharp("Cart")}});
    world.reports["out/short"] = lcov({{"", {"Core/Cart.cs"}}});
    const Json::Value paths = world.explain(cart).json["report_paths"];
    EXPECT_EQ(paths.size(), 2);
    EXPECT_EQ(paths[1]["outcome"], "fits 2 files");
}

TEST(Explain, ShowsAtMostTenNearMisses) {
    Strings paths{cart};
    for (int i = 0; i < 20; ++i) {
        paths.push_back("lib" + std::to_string(i) + "/Cart.cs");
    }
    EXPECT_EQ(shop_world(lcov({{"", paths}}, {.prefix = "/home/me/shop/"})).explain(cart).json["report_paths"].size(),
              11);
}

TEST(Explain, GivesWhatIsInDoubtAboutTheOwnerAndTheFile) {
    const std::string unsure = R"x(<ItemGroup><Compile Remove="Price.cs" Condition="'$(CI)' == ''" /></ItemGroup>)x";
    const Outcome doubtful = shop_world(lcov(core_only), {{"src/Core/Core.csproj", csproj(unsure)}}).explain(price);
    EXPECT_THAT(doubtful.json["owners"][0]["reason"].asString(),
                ::testing::ContainsRegex("; not fully evaluated: .*; the file is compiled under a condition"));
    const Outcome plain = shop_world(lcov(core_only)).explain(price);
    EXPECT_THAT(plain.json["owners"][0]["reason"].asString(), ::testing::Not(::testing::HasSubstr(";")));
    EXPECT_EQ(plain.json["source"][0]["language"], "C#");
}

TEST(Explain, ShowsAFilesOwnRulingOnlyWhereItIsWorseThanItsComponents) {
    const std::string filter =
        "coverlet --include '[Core]Shop.Price' --include '[Core]Shop.Cart' --exclude-by-file '**/Tax.cs,**/*.csproj'";
    const World world = shop_world(lcov(core_only), {{"cover.sh", filter}, {"src/Core/Tax.cs", csharp("Tax")}});
    const auto ruling = [&](const std::string& path) { return world.explain(path).json["filters"][0]; };
    EXPECT_EQ(ruling("src/Core/Tax.cs")["ruling"], "dropped");
    EXPECT_EQ(ruling(price)["why"], ruling(cart)["why"]);
    EXPECT_EQ(ruling("src/Core/Core.csproj")["ruling"], "admitted");
}

TEST(Explain, ShowsTheEntryThatDropsTheComponentBeforeOneThatDropsTheFile) {
    const World world =
        shop_world(lcov(core_only), {{"cover.sh", "coverlet --exclude '[Core]*' --exclude-by-file '**/Price.cs'"}});
    EXPECT_THAT(world.explain(price).json["filters"][0]["why"].asString(), ::testing::HasSubstr("[Core]*"));
}

TEST(Explain, TellsAPathThatFitsSeveralFilesFromOneThatFitsNone) {
    World world = shop_world(lcov({{"", {price, "lib/Cart.cs"}}}), {{"old/Core/Cart.cs", csharp("Cart")}});
    world.reports["out/short"] = lcov({{"", {"Core/Cart.cs"}}});
    const Json::Value paths = world.explain(cart).json["report_paths"];
    EXPECT_EQ(paths[0]["outcome"], "maps to no file");
    EXPECT_EQ(paths[1]["outcome"], "fits 2 files");
}

}  // namespace covscope::testing
