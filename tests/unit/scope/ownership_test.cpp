#include <gmock/gmock.h>

#include "support/world.hpp"

namespace covscope::testing {
namespace {

const std::string shared_file = "src/Common/Text.cs";
const std::string links_common = csproj(R"(<ItemGroup><Compile Include="../Common/*.cs" /></ItemGroup>)");
const Modules core_with_shared{{"Core", {cart, price, shared_file}}, {"Differ", {compare}}};

/// Core and Fixes both compile the shared file.
World sharing(const std::string& report, const std::string& own_text = csharp("Fix")) {
    return shop_world(report, {{"src/Core/Core.csproj", links_common},
                               {shared_file, csharp("Text")},
                               {"src/Fixes/Fixes.csproj", links_common},
                               {"src/Fixes/Fix.cs", own_text}});
}

}  // namespace

TEST(Ownership, ASharedFileDoesNotProveASecondComponent) {
    for (const std::string& report : {cobertura(core_with_shared), lcov(core_with_shared)}) {
        EXPECT_TRUE(sharing(report).check({"src/Fixes/Fix.cs"}).is("fail", "component-not-measured"));
        EXPECT_TRUE(sharing(report).check({shared_file}).is("pass", "component-absent", {{"component", "Fixes"}}));
    }
}

TEST(Ownership, ASharedFileCountsForAComponentWithNoCodeOfItsOwn) {
    const std::string no_code = "[assembly: System.CLSCompliant(true)]\n";
    EXPECT_TRUE(sharing(lcov(core_with_shared), no_code).release().is("pass"));
    EXPECT_TRUE(sharing(cobertura(core_with_shared), no_code).release().is("fail", "component-absent"));
}

TEST(Ownership, AClassBelongsToTheAssemblyThatItsPackageNamesInAnyCase) {
    Modules modules = core_and_differ;
    modules["fixes.DLL"] = {shared_file};
    const Outcome outcome = sharing(cobertura(modules)).release();
    EXPECT_EQ(outcome.component("Fixes")["classes"], 1);
    EXPECT_EQ(outcome.component("Core")["classes"], 2);
}

TEST(Ownership, AFileLinkedIntoATestProvesOnlyTheTest) {
    const std::string test = csproj(R"(<ItemGroup><Compile Include="../../src/tools/Differ/*.cs" /></ItemGroup>)");
    Modules modules = core_only;
    modules["Differ.Tests"] = {compare};
    EXPECT_TRUE(shop_world(cobertura(modules), {{"tests/D/Differ.Tests.csproj", test}})
                    .check({compare})
                    .is("fail", "component-not-measured"));
}

TEST(Ownership, VariantsOfOneAssemblyAreProvedByTheirCommonFiles) {
    const std::string variant = csproj(R"(<PropertyGroup><AssemblyName>Core</AssemblyName></PropertyGroup>
        <ItemGroup><Compile Include="../Core/*.cs" /></ItemGroup>)");
    EXPECT_TRUE(
        shop_world(lcov(core_and_differ), {{"src/Old/Core.Net45.csproj", variant}, {"src/Old/Shim.cs", csharp("Shim")}})
            .release()
            .is("pass"));
}

TEST(Ownership, ASecondFormatOfOneRunDoesNotDoubleTheClasses) {
    World world = shop_world(cobertura(core_and_differ));
    world.reports["out/lcov.info"] = lcov(core_and_differ);
    world.reports["out/opencover.xml"] = opencover(core_and_differ);
    const Json::Value core = world.release().component("Core");
    EXPECT_EQ(core["classes"], 2);
    EXPECT_EQ(core["lines"], 2);
}

TEST(Ownership, WhatAShippedComponentReferencesShips) {
    const std::string user =
        csproj(R"(<ItemGroup><ProjectReference Include="../../samples/Kit/Kit.csproj" /></ItemGroup>)");
    World world = shop_world(cobertura(core_and_differ),
                             {{"samples/Kit/Kit.csproj", csproj()}, {"samples/Kit/Kit.cs", csharp("Kit")}});
    EXPECT_TRUE(world.release().is("pass"));
    world.files["src/Core/Core.csproj"] = user;
    EXPECT_TRUE(world.release().is("fail", "component-absent", {{"component", "Kit"}}));
    world.files["covscope.toml"] = "[[component]]\nname = 'kit'\nrole = 'sample'\n";
    EXPECT_TRUE(world.release().is("pass"));
}

TEST(Ownership, ADeclaredComponentInAnUnknownLanguageIsRequired) {
    World world =
        shop_world(lcov(core_and_differ), {{"covscope.toml", "[[component]]\nname = 'db'\nsources = ['db/*.pls']\n"},
                                           {"db/a.pls", "\n\n\nbegin null; end;\n"},
                                           {"db/b.pls", "begin null; end;\n"}});
    EXPECT_TRUE(world.check({"db/a.pls"}).is("fail", "component-not-measured", {{"component", "db"}}));
    world.reports["out/db"] = lcov({{"", {"db/a.pls"}}});
    EXPECT_EQ(world.check({"db/b.pls"}).status("db/b.pls"), "uncertain");
}

}  // namespace covscope::testing
