#include <gmock/gmock.h>

#include "support/discovered.hpp"
#include "support/shop.hpp"

namespace covscope::testing {
namespace {

/// Returns the reason that covscope gives for the role of the project `tools/Lint`. The repository also has a library,
/// Core, whose .csproj contains `body`.
std::string reason_for_lint(const std::string& body, std::map<std::string, std::string> more = {}) {
    more.insert({{"src/Core/Core.csproj", csproj(body)},
                 {"src/Core/A.cs", csharp("A")},
                 {"tools/Lint/Lint.csproj", csproj()},
                 {"tools/Lint/A.cs", csharp("A")}});
    return Discovered(more)["Lint"].reason;
}

const std::string lint_is_a_tool = "in the tool folder 'tools'";

}  // namespace

TEST(Packing, AProjectShipsWhenAnotherPacksItsOutputByItsPath) {
    for (
        const char* body :
        {R"x(<ItemGroup><None Include="..\..\tools\Lint\bin\$(Configuration)\Lint.dll" Pack="true"/></ItemGroup>)x",
         R"x(<ItemGroup><Content Include="../../tools/Lint/bin/Release/**" PackagePath="tools"/></ItemGroup>)x",
         R"x(<Target Name="A"><ItemGroup><TfmSpecificPackageFile Include="$(OutputPath)\lint.dll"/></ItemGroup></Target>)x"}) {
        EXPECT_THAT(reason_for_lint(body), ::testing::StartsWith("is published by src/Core/Core.csproj:")) << body;
    }
    EXPECT_EQ(
        reason_for_lint("", {{"Core.nuspec", "<files>\n<file target='a' src='tools\\Lint\\bin\\Lint.dll'/></files>"}}),
        "is published by Core.nuspec:2");
}

TEST(Packing, WhatIsOnlyCopiedOrIsInNoPackageDoesNotShip) {
    for (
        const char* body :
        {R"(<ItemGroup><None Include="Lint.dll" CopyToOutputDirectory="Always"/></ItemGroup>)",
         R"(<ItemGroup><None Include="../../tools/Lint/*.md" Pack="true"/></ItemGroup>)",
         R"(<PropertyGroup><IsPackable>false</IsPackable></PropertyGroup><ItemGroup><None Include="Lint.dll" Pack="true"/></ItemGroup>)"}) {
        EXPECT_EQ(reason_for_lint(body), lint_is_a_tool) << body;
    }
    EXPECT_EQ(reason_for_lint("", {{"Core.nuspec", "<!-- <file src='Lint.dll'/> -->"}}), lint_is_a_tool);
}

TEST(Packing, ATraversalProjectMakesNothingShip) {
    EXPECT_EQ(reason_for_lint(
                  "", {{"All.csproj", R"(<Project Sdk="Microsoft.Build.Traversal/4.1.0"><ItemGroup>)"
                                      R"(<ProjectReference Include="tools/**/*.csproj"/></ItemGroup></Project>)"}}),
              lint_is_a_tool);
}

TEST(LeftOutSources, OneThatASwitchBringsBackIsExemptByAGuess) {
    const auto standing_under = [](const std::string& condition) {
        return Discovered({{"A.csproj", csproj("<ItemGroup Condition=\"" + condition +
                                               "\"><Compile Remove='Probe.cs'/></ItemGroup>")},
                           {"A.cs", csharp("A")},
                           {"Probe.cs", csharp("Probe")}})
            .standing("Probe.cs");
    };
    EXPECT_EQ(standing_under("!$(DefineConstants.Contains('TRACE_TILL'))"), "unshipped?");
    EXPECT_EQ(standing_under("'$(WithProbe)' != 'true'"), "unshipped?");
    EXPECT_EQ(standing_under("'$(TargetFramework)' != 'net48'"), "left out");
    EXPECT_EQ(standing_under("'$(Configuration)' == 'Release'"), "conditional");
}

TEST(RazorFiles, CountAmongTheFilesOfTheirProjectAndResourcesDoNot) {
    const Discovered found(
        {{"A.csproj", csproj()}, {"A.cs", ""}, {"Counter.razor", ""}, {"Index.cshtml", ""}, {"Texts.resx", ""}});
    EXPECT_EQ(row_for(found["A"]).files, 3);
}

}  // namespace covscope::testing
