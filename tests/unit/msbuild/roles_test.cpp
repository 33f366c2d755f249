#include <gmock/gmock.h>

#include "base/paths.hpp"
#include "unit/msbuild/projects.hpp"

namespace covscope::testing::dotnet {
namespace {

/// Returns the role of the project `manifest`, in a repository where each project has a source file. A "?" is added if
/// only a guess exempts the project from being measured.
std::string role_among(const std::string& manifest, const std::string& body, const Texts& other_bodies = {}) {
    Texts bodies = other_bodies;
    bodies.insert({{manifest, body}, {"src/Core/Core.csproj", ""}});
    Texts files;
    for (const auto& [path, text] : bodies) {
        files[path] = sdk_project(text);
        files[join_path(parent_of(path), "A.cs")] = "";
    }
    const Component component = component_of(manifest, files);
    return std::string(name_of(component.role)) + (component.basis == Basis::guess ? "?" : "");
}

std::string package(const std::string& id) {
    return items("<PackageReference Include='" + id + "' />");
}

std::string project_reference(const std::string& manifest, const std::string& metadata = "") {
    return items("<ProjectReference Include='../../" + manifest + "' " + metadata + "/>");
}

TEST(MsBuildRoles, TheFlagMakesATestAndAFrameworkWithNoTestIsAGuess) {
    const std::string checks = "src/Checks/Checks.csproj";
    EXPECT_EQ(role_among(checks, properties("<IsTestProject>True</IsTestProject>")), "test");
    EXPECT_EQ(role_among(checks, package("microsoft.net.test.sdk")), "test?");
    EXPECT_EQ(role_among("src/A/Cart.Tests.csproj", package("microsoft.net.test.sdk")), "test");
    EXPECT_EQ(role_among(checks, package("xunit")), "test?");
    EXPECT_EQ(role_among(checks, items("<Reference Include='nunit.framework, Version=2.6' />")), "test?");
    EXPECT_EQ(role_among(checks, package("xunit.assert")), "shipped");
    EXPECT_EQ(role_among(checks, package("xunit") + properties("<IsTestProject>false</IsTestProject>")), "shipped");
}

TEST(MsBuildRoles, AFrameworkAndATestMakeATestProjectUnlessItIsPackedWithNoRunner) {
    const auto basis_with = [](const std::string& body) {
        const Component found = component_of(
            "A/A.csproj", {{"A/A.csproj", sdk_project(body)}, {"A/A.cs", "class A { [Fact] void B() { C(); } }"}});
        return std::string(name_of(found.role)) + " " + std::string(name_of(found.basis));
    };
    const std::string packed = properties("<PackageId>Kit</PackageId>");
    EXPECT_EQ(basis_with(package("xunit")), "test manifest");
    EXPECT_EQ(basis_with(package("xunit") + packed), "shipped manifest");
    EXPECT_EQ(basis_with(package("xunit.v3") + packed), "test manifest");
}

TEST(MsBuildRoles, OnlyAProjectWithARunnerRunsTests) {
    const Texts files{{"tests/a/a.csproj", sdk_project("", "MSTest.Sdk/3.6.1")},
                      {"tests/a/A.cs", ""},
                      {"tests/b/b.csproj", sdk_project()},
                      {"tests/b/B.cs", ""},
                      {"tests/fixtures/c.csproj", sdk_project(package("xunit"))},
                      {"tests/fixtures/C.cs", ""},
                      {"samples/d/d.csproj", sdk_project(package("xunit.v3"))},
                      {"samples/d/D.cs", "class D { [Fact] void A() { B(); } }"}};
    EXPECT_FALSE(component_of("samples/d/d.csproj", files).runs_tests);
    EXPECT_FALSE(component_of("tests/fixtures/c.csproj", files).runs_tests);
    EXPECT_TRUE(component_of("tests/a/a.csproj", files).runs_tests);
    EXPECT_FALSE(component_of("tests/b/b.csproj", files).runs_tests);
}

TEST(MsBuildRoles, ArcadeKnowsATestByItsName) {
    const Texts files{
        {"Directory.Build.props", plain_project("<Import Project='Sdk.props' Sdk='Microsoft.DotNet.Arcade.Sdk' />")},
        {"src/A.UnitTests/A.UnitTests.csproj", sdk_project()},
        {"src/A.UnitTests/A.cs", ""}};
    EXPECT_TRUE(component_of("src/A.UnitTests/A.UnitTests.csproj", files).runs_tests);
}

TEST(MsBuildRoles, ALibraryThatExtendsATestFrameworkShips) {
    EXPECT_EQ(role_among("src/Shop.NUnit/Shop.NUnit.csproj", package("NUnit")), "shipped");
    EXPECT_EQ(role_among("src/Kit/Kit.csproj", package("xunit") + properties("<PackageId>Kit</PackageId>")), "shipped");
    EXPECT_EQ(role_among("src/T/Shop.NUnit.Tests.csproj", package("NUnit")), "test");
}

TEST(MsBuildRoles, ARunnerInDebugOnlyOrAnUnknownFlagDoesNotExempt) {
    const std::string in_debug =
        items(R"x(<PackageReference Include="xunit" Condition="'$(Configuration)' == 'Debug'" />)x");
    EXPECT_EQ(role_among("src/A/A.csproj", in_debug), "shipped");
    const Component unknown = component_of(
        "A.csproj", {{"A.csproj", sdk_project(properties("<IsTestProject>$(CI)</IsTestProject>"))}, {"A.cs", ""}});
    EXPECT_EQ(unknown.role, Role::shipped);
    EXPECT_THAT(unknown.incomplete, ::testing::HasSubstr("IsTestProject at A.csproj:2"));
}

TEST(MsBuildRoles, ARoleThatDependsOnTheSystemOrOnTheUnknownIsShippedAndIncomplete) {
    for (const std::string& body :
         {properties(R"x(<IsTestProject Condition="'$(OS)' == 'Windows_NT'">true</IsTestProject>)x"),
          items(R"x(<PackageReference Include="xunit" Condition="$([My]::Tests())" />)x")}) {
        const Component a = component_of("A.csproj", {{"A.csproj", sdk_project(body)}, {"A.cs", ""}});
        EXPECT_EQ(a.role, Role::shipped) << body;
        EXPECT_THAT(a.incomplete, ::testing::HasSubstr("cannot be evaluated")) << body;
    }
}

TEST(MsBuildRoles, AnInnerFolderExemptsWeaklyAndNeverAPackedProject) {
    EXPECT_EQ(role_among("src/Snippets/Snippets.csproj", ""), "sample?");
    EXPECT_EQ(role_among("src/perf/Load/Load.csproj", ""), "benchmark?");
    EXPECT_EQ(role_among("src/Templates/Mail.csproj", properties("<PackageId>Mail</PackageId>")), "shipped");
    EXPECT_EQ(role_among("src/Vendor/Vendor.csproj", ""), "shipped");
}

TEST(MsBuildRoles, UsualFoldersExemptAndWordsExemptWeakly) {
    EXPECT_EQ(role_among("tests/Helpers/Helpers.csproj", ""), "test");
    EXPECT_EQ(role_among("perf/Load/Load.csproj", ""), "benchmark");
    EXPECT_EQ(role_among("docs/Intro/Intro.csproj", ""), "sample");
    EXPECT_EQ(role_among("third_party/Zip/Zip.csproj", ""), "none");
    EXPECT_EQ(role_among("modules/Templates/Mail.csproj", ""), "sample?");
    EXPECT_EQ(role_among("src/B/Shop.Benchmarks.csproj", ""), "benchmark?");
    EXPECT_EQ(role_among("src/B/ShopDemoApp.csproj", ""), "sample?");
    EXPECT_EQ(role_among("src/B/Shop.Testing.csproj", ""), "shipped");
    EXPECT_EQ(role_among("src/B/Shop.Contest.csproj", ""), "shipped");
    EXPECT_EQ(role_among("src/B/Shop.TestAdapter.csproj", properties("<IsPackable>true</IsPackable>")), "shipped");
}

TEST(MsBuildRoles, AWordInTheSharedStemNamesTheProduct) {
    const Texts product{{"src/A/SpeedTest.Cli.csproj", ""}, {"src/B/SpeedTest.Net.csproj", ""}};
    EXPECT_EQ(role_among("src/C/SpeedTest.Web.csproj", "", product), "shipped");
    EXPECT_EQ(role_among("src/C/SpeedTest.Samples.csproj", "", product), "sample?");
    EXPECT_EQ(role_among("src/C/Core.Tests.C.csproj", "",
                         {{"src/A/Core.Tests.A.csproj", ""}, {"src/B/Core.Tests.B.csproj", ""}}),
              "test?");
}

TEST(MsBuildRoles, ProjectsInsideATestProjectOrATemplateDoNotShip) {
    EXPECT_EQ(role_among("src/A.Tests/Apps/Aot/Aot.csproj", "", {{"src/A.Tests/A.Tests.csproj", package("xunit")}}),
              "test?");
    const Texts files{{"src/c/.template.config/template.json", "{}"},
                      {"src/c/A/A.csproj", sdk_project()},
                      {"src/c/A/A.cs", ""},
                      {"src/B/B.csproj", sdk_project()},
                      {"src/B/B.cs", ""}};
    EXPECT_EQ(component_of("src/c/A/A.csproj", files).role, Role::sample);
}

TEST(MsBuildRoles, ABuildToolIsAtTheTopLevelAndUntested) {
    const std::string tool = "tools/Gen/Gen.csproj";
    const auto tested_through = [](const std::string& manifest) {
        return package("xunit") + project_reference(manifest);
    };
    EXPECT_EQ(role_among(tool, ""), "tool?");
    EXPECT_EQ(role_among("src/tools/Gen/Gen.csproj", properties("<NonShipping>true</NonShipping>")), "shipped");
    EXPECT_EQ(role_among(tool, properties("<PackAsTool>true</PackAsTool>")), "shipped");
    EXPECT_EQ(role_among(tool, "", {{"tests/T/T.csproj", tested_through(tool)}}), "shipped");
    EXPECT_EQ(role_among(tool, "",
                         {{"tests/T/T.csproj", tested_through("src/Core/Core.csproj")},
                          {"src/Core/Core.csproj", project_reference(tool, "ReferenceOutputAssembly='false'")}}),
              "shipped");
}

TEST(MsBuildRoles, AShadowAddsNothingToWhatIsPacked) {
    const std::string common = "src/Common/Common.csproj";
    const std::string unpacked = properties("<IsPackable>false</IsPackable>");
    const std::string borrows = items("<Compile Include='../Common/*.cs' />");
    EXPECT_EQ(role_among(common, unpacked, {{"src/Core/Core.csproj", borrows}}), "shadow");
    EXPECT_EQ(role_among(common, unpacked), "shipped");
    EXPECT_EQ(role_among(common, "", {{"src/Core/Core.csproj", borrows}}), "shipped");
    EXPECT_EQ(role_among(common, unpacked, {{"src/Core/Core.csproj", borrows + project_reference(common)}}), "shipped");
}

TEST(MsBuildRoles, ReferencesAreTheProjectsThatItLinksOrBuildsWith) {
    const Texts files{
        {"src/A/A.csproj", sdk_project(project_reference("SRC/b/B.csproj") + project_reference("src/Gone.csproj") +
                                       project_reference("src/C/C.csproj", "ReferenceOutputAssembly='False'"))},
        {"src/B/B.csproj", sdk_project(properties("<AssemblyName>Bee</AssemblyName>"))},
        {"src/C/C.csproj", sdk_project()}};
    EXPECT_THAT(component_of("src/A/A.csproj", files).references,
                ::testing::ElementsAre("src/B/B.csproj|Bee", "src/C/C.csproj|C"));
}

}  // namespace
}  // namespace covscope::testing::dotnet
