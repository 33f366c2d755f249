#include <gmock/gmock.h>

#include "support/world.hpp"

namespace covscope::testing {
namespace {

const std::string links_cart = R"(<ItemGroup><Compile Include="../../Core/Cart.cs" /></ItemGroup>)";

int classes_of_core(const World& world) {
    return world.release().component("Core")["classes"].asInt();
}

}  // namespace

TEST(Credit, AModuleIsKnownByItsAssemblyNameOrByItsFileName) {
    const std::string renamed = "<PropertyGroup><TargetName>Shop.Diff</TargetName></PropertyGroup>";
    for (const char* module : {"Differ", "Shop.Diff.dll"}) {
        const World world = shop_world(cobertura({{"Core", {price}}, {module, {cart}}}),
                                       {{"src/tools/Differ/Differ.csproj", csproj(renamed + links_cart)}});
        EXPECT_TRUE(world.check({compare}).is("fail", "file-not-measured")) << module;
        EXPECT_EQ(world.release().component("Core")["files_measured"], 1) << module;
        EXPECT_EQ(world.release().component("Differ")["files_measured"], 1) << module;
    }
}

TEST(Credit, TheClassesOfAFileAddUpOnlyWithinOneModuleOfOneReport) {
    EXPECT_EQ(classes_of_core(shop_world(cobertura({{"Core", {cart, "./" + cart}}}))), 2);
    EXPECT_EQ(classes_of_core(shop_world(cobertura({{"A", {cart}}, {"B", {cart}}}))), 1);
    World twice = shop_world(cobertura({{"Core", {cart}}}));
    twice.reports["out/other"] = opencover({{"Core", {cart}}});
    EXPECT_EQ(classes_of_core(twice), 1);
}

TEST(Credit, AFileThatSeveralUnmeasuredComponentsCompileNamesThemAll) {
    const auto message = [](const Files& more) {
        Files files = more;
        files.insert({{"src/Web/Web.csproj", csproj()}, {"src/Web/Web.cs", csharp("Web")}});
        return shop_world(cobertura({{"Web", {"src/Web/Web.cs"}}}), files)
            .check({cart})
            .finding("component-not-measured", "message");
    };
    EXPECT_THAT(message({}), ::testing::HasSubstr("but Core has 0 classes"));
    EXPECT_THAT(message({{"src/tools/Differ/Differ.csproj", csproj(links_cart)}}),
                ::testing::HasSubstr("but Core and Differ have 0 classes"));
}

TEST(Credit, AReportMayHoldAFileUnderTheOtherEndOfALink) {
    World world = shop_world(cobertura({{"Core", {cart}}}));
    world.same_files = {"README.md", price, cart, compare};
    EXPECT_EQ(world.check({price}).status(price), "measured");
    EXPECT_EQ(world.check({price}).json["patch"]["lines"], 1);
    EXPECT_TRUE(world.check({compare}).is("fail", "component-not-measured"));
}

TEST(Credit, AFilesOwnLinesComeBeforeThoseOfALink) {
    World world = shop_world(lcov({{"", {cart}}}) + lcov({{"", {price}}}, {.hits = 0}));
    world.same_files = {cart, price};
    EXPECT_EQ(world.check({price}).json["patch"]["lines_hit"], 0);
}

TEST(Credit, AManifestThatIsASourceTooHasOneOwner) {
    World world = shop_world(cobertura(core_only));
    world.adjust = [](Component& component) { component.sources = {component.manifest}; };
    EXPECT_EQ(world.explain("src/Core/Core.csproj").count("owners"), 1);
}

}  // namespace covscope::testing
