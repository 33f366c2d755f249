#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "shipping/contents.hpp"
#include "support/world.hpp"

namespace covscope::testing {
namespace {

World shop_with_sample() {
    return shop_world(cobertura(core_and_differ),
                      {{"samples/Kiosk/Kiosk.csproj", csproj()}, {"samples/Kiosk/Kiosk.cs", csharp("Kiosk")}});
}

Strings declared_by(const Artifact& artifact, const Components& components) {
    config::Declarations declarations;
    shipping::contents_of(artifact, components, declarations);
    return mapped(declarations, &config::Declaration::name);
}

}  // namespace

TEST(Release, RequiresEveryShippedComponent) {
    const Outcome outcome = shop_world(cobertura(core_only)).release();
    EXPECT_TRUE(outcome.is("fail", "component-absent", {{"component", "Differ"}, {"level", "error"}}));
    EXPECT_EQ(outcome.count("required"), 2);
    EXPECT_EQ(outcome.count("measured"), 1);
    EXPECT_TRUE(shop_world(cobertura(core_and_differ)).release().is("pass"));
}

TEST(Release, FailsOnAbsentFilesWithCodeAndWarnsOfUncertainOnes) {
    const Outcome outcome =
        shop_world(lcov({{"", {cart, compare}}}), {{"src/Core/ICart.cs", "interface ICart {}"},
                                                   {"src/Core/Old.cs", "#if A\n" + csharp("Old") + "#endif\n"}})
            .release();
    EXPECT_TRUE(outcome.is("fail", "file-absent", {{"path", price}}));
    EXPECT_EQ(outcome.finding("file-uncertain", "path"), "src/Core/Old.cs");
    EXPECT_EQ(outcome.count("files_absent"), 1);
}

TEST(Release, ListsNoFileOfAComponentThatIsNotRequired) {
    const World world = shop_world(
        cobertura({{"", {cart, price, compare, "src/Demo/A.cs"}}}),
        {{"src/Demo/Shop.Demo.csproj", csproj()}, {"src/Demo/A.cs", csharp("A")}, {"src/Demo/B.cs", csharp("B")}});
    EXPECT_TRUE(world.check({"src/Demo/B.cs"}).is("pass", "weak-exemption"));
    EXPECT_TRUE(world.release().findings("file-absent").empty());
}

TEST(Release, WithNothingRequiredIsEmpty) {
    const World world{.files = {{"src/A/A.csproj", csproj()}, {"src/A/I.cs", "interface I {}"}, {"tests/t.c", ""}},
                      .reports = {{"out/report", lcov({{"", {"tests/t.c"}}})}}};
    EXPECT_TRUE(world.release().is("empty"));
}

TEST(Artifacts, WhatIsPackedIsRequiredWhateverItsRole) {
    World world = shop_with_sample();
    world.files["covscope.toml"] = "[[component]]\nname = 'Kiosk'\nrole = 'sample'\n";
    EXPECT_TRUE(world.release({{.binaries = {"lib/Core.dll"}}}).is("pass"));
    for (const Artifact& artifact : {Artifact{.binaries = {"lib/KIOSK.exe"}}, Artifact{.packages = {"kiosk"}},
                                     Artifact{.sources = {"Kiosk/Kiosk.class"}}}) {
        EXPECT_TRUE(world.release({artifact}).is("fail", "component-absent", {{"component", "Kiosk"}}));
    }
}

TEST(Artifacts, NamesAreComparedWithoutPlatformOrVersion) {
    for (const std::string name :
         {"libkiosk.so.1.2", "libkiosk.a", "libkiosk.1.dylib", "kiosk-1.0-SNAPSHOT.jar", "bin/Kiosk"}) {
        EXPECT_TRUE(shop_with_sample().release({{.binaries = {name}}}).is("fail", "component-absent")) << name;
    }
}

TEST(Artifacts, AnExemptNamesakeOfAShippedComponentStaysExempt) {
    World world = shop_with_sample();
    world.files["samples/Kiosk/Kiosk.csproj"] =
        csproj("<PropertyGroup><AssemblyName>Core</AssemblyName></PropertyGroup>");
    EXPECT_TRUE(world.release({{.binaries = {"Core.dll"}}}).is("pass"));
}

TEST(Artifacts, ThirdPartyBinariesAreCountedAndOthersWarn) {
    const Outcome outcome = shop_with_sample().release(
        {{.binaries = {"Core.dll", "System.Text.Json.dll", "xunit.dll", "Json.dll", "Mystery.dll"},
          .third_party = {"Json.dll"}}});
    EXPECT_TRUE(outcome.is("pass", "unknown-binary"));
    EXPECT_EQ(outcome.json["inputs"][0]["third_party"], 3);
    EXPECT_EQ(outcome.json["inputs"][0]["unknown"], 1);
}

TEST(Artifacts, OneWithNothingFromThisRepositoryIsEmpty) {
    EXPECT_TRUE(shop_with_sample()
                    .release({{.binaries = {"Core.dll"}}, {.binaries = {"Other.dll"}}})
                    .is("empty", "no-components"));
}

TEST(Artifacts, AHeaderNamesItsLibraryAndNoTestOfTheSameStem) {
    const std::string code = "int after(int n) { return n + 1; }\n";
    const World world{.files = {{"covscope.toml",
                                 "[[component]]\nname = 'cart'\nsources = ['src']\n"
                                 "[[component]]\nname = 'check'\nsources = ['tests']\nrole = 'test'\n"},
                                {"src/cart.h", "inline " + code},
                                {"tests/shop/cart.c", code}},
                      .reports = {{"out/report", lcov({{"", {"src/cart.h"}}}, {.line = 1})}}};
    EXPECT_TRUE(world.release({{.sources = {"include/shop/cart.h"}}}).is("pass"));
}

TEST(Artifacts, AWholeFileNameComesBeforeALookAlike) {
    Components components{{.name = "cart", .system = BuildSystem::cmake, .binaries = {"libcart.a"}},
                          {.name = "demo", .system = BuildSystem::cmake, .role = Role::sample, .binaries = {"cart"}}};
    EXPECT_EQ(declared_by({.binaries = {"lib/libcart.a"}}, components), Strings{});
    EXPECT_EQ(declared_by({.binaries = {"bin/cart"}}, components), Strings{"demo"});
    config::Declarations none;
    const Artifact versioned{.binaries = {"lib/libcart.so.1", "lib/libcart-1.2.so.0", "bin/libcart-0.dll"}};
    EXPECT_EQ(shipping::contents_of(versioned, components, none).unknown, Strings{});
}

TEST(Artifacts, ADeclaredComponentIsKnownByItsName) {
    Components components{{.name = "Engine", .role = Role::tool},
                          {.name = "probe", .system = BuildSystem::go, .role = Role::tool}};
    EXPECT_EQ(declared_by({.binaries = {"libengine.so", "libprobe.so"}}, components), Strings{"Engine"});
}

TEST(Artifacts, AHeadersNameAloneOverrulesNoRole) {
    Components components{{.name = "check", .role = Role::test, .sources = {"tests/util.h"}}};
    EXPECT_EQ(declared_by({.sources = {"include/shop/util.h"}}, components), Strings{});
}

TEST(Release, ListsNoFileThatIsUncertainOrOfAnAbsentComponent) {
    const Outcome outcome =
        shop_world(cobertura(core_only), {{"src/Core/Old.cs", "#if NET462\n" + csharp("Old") + "#endif\n"}}).release();
    EXPECT_TRUE(outcome.findings("file-absent").empty());
    EXPECT_EQ(outcome.count("unmeasured"), 1);
}

TEST(Artifacts, AWholeFileNameComesBeforeItsKeyAndAFolderBeforeABaseName) {
    World world = shop_with_sample();
    world.adjust = [](Component& component) {
        component.binaries = {component.name == "Core" ? "libkiosk.a" : lower(component.name)};
    };
    const Outcome outcome = world.release({{.binaries = {"bin/kiosk"}}});
    EXPECT_TRUE(outcome.is("fail", "component-absent", {{"component", "Kiosk"}}));
    EXPECT_EQ(outcome.json["inputs"][0]["components"], 1);

    const World twins = shop_world(cobertura(core_and_differ), {{"src/tools/Differ/Cart.cs", csharp("Cart")}});
    EXPECT_EQ(twins.release({{.sources = {"Core/Cart.cs"}}}).json["inputs"][0]["components"], 1);
}

TEST(Artifacts, AnExemptNamesakeIsNotCountedAsShipped) {
    World world = shop_with_sample();
    world.adjust = [](Component& component) {
        component.binaries = {component.name == "Differ" ? "d.dll" : "Core.dll"};
    };
    EXPECT_EQ(world.release({{.binaries = {"Core.dll"}}}).json["inputs"][0]["components"], 1);
}

}  // namespace covscope::testing
