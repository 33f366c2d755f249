#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/memory.hpp"
#include "unit/msbuild/projects.hpp"

namespace covscope::testing::dotnet {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Pair;

Component among(const Strings& paths, const std::string& project, const std::string& manifest = "a/a.csproj") {
    Texts files{{manifest, project}};
    for (const std::string& path : paths) {
        files[path] = "";
    }
    return component_of(manifest, files);
}

Texts conditions_of(const Component& component) {
    Texts reasons;
    for (const auto& [path, condition] : component.conditional) {
        reasons[path] = condition.reason;
    }
    return reasons;
}

TEST(MsBuildSources, TheDefaultGlobSkipsOnlyOutputAndHiddenFolders) {
    const Strings paths{"a/A.CS", "a/x/bin/B.cs", "a/bin/C.cs", "a/obj/D.cs", "a/.vs/E.cs", "a/F.vb", "ab/G.cs"};
    EXPECT_THAT(among(paths, sdk_project()).sources, ElementsAre("a/A.CS", "a/x/bin/B.cs"));
    EXPECT_THAT(among(paths, sdk_project(), "a/a.vbproj").sources, ElementsAre("a/F.vb"));
}

TEST(MsBuildSources, FSharpAndOldStyleProjectsCompileOnlyWhatTheyList) {
    EXPECT_THAT(among({"a/A.fs", "a/B.fs"}, sdk_project(items("<Compile Include='B.fs' />")), "a/a.fsproj").sources,
                ElementsAre("a/B.fs"));
    const Component old =
        among({"a/Sub/A B.cs", "a/B.cs"}, plain_project(items(R"(<Compile Include="sub\a%20b.cs;Gone.cs" />)")));
    EXPECT_THAT(old.sources, ElementsAre("a/Sub/A B.cs"));
    EXPECT_THAT(old.left_out, ElementsAre(Pair("a/B.cs", "not among the files that a/a.csproj compiles")));
}

TEST(MsBuildSources, HonoursSwitchesExcludesAndRemoves) {
    const Strings paths{"a/A.cs", "a/Old/B.cs", "Shared/C.cs", "Shared/D.cs"};
    EXPECT_THAT(
        among(paths, sdk_project(properties("<EnableDefaultCompileItems>false</EnableDefaultCompileItems>"))).sources,
        IsEmpty());
    EXPECT_THAT(among(paths, sdk_project(properties("<DefaultItemExcludes>Old/**</DefaultItemExcludes>"))).sources,
                ElementsAre("a/A.cs"));
    const Component a =
        among(paths, sdk_project(items(R"(<Compile Include="..\shared\**\*.cs" Exclude="../Shared/D.cs" />)"
                                       R"(<Compile Remove="old\**" /><Compile Update="../Shared/D.cs" />)")));
    EXPECT_THAT(a.sources, ElementsAre("Shared/C.cs", "a/A.cs"));
    EXPECT_THAT(a.left_out, ElementsAre(Pair("a/Old/B.cs", "left out of a by a/a.csproj:2")));
}

TEST(MsBuildSources, AFileThatAnotherProjectCompilesIsNotUnshipped) {
    const Texts files{{"a/a.csproj", sdk_project(items("<Compile Remove='b/**' />"))},
                      {"a/A.cs", ""},
                      {"a/b/b.csproj", sdk_project()},
                      {"a/b/B.cs", ""}};
    EXPECT_THAT(component_of("a/a.csproj", files).left_out, IsEmpty());
}

TEST(MsBuildSources, AFileIsNotUnshippedWhenATargetMayAddIt) {
    const std::string project = plain_project(items("<Compile Include='A.cs' />") + "<Target>" +
                                              items("<Compile Include='B.cs' />") + "</Target>");
    EXPECT_THAT(among({"a/A.cs", "a/B.cs"}, project).left_out, IsEmpty());
}

TEST(MsBuildSources, ItemsInAPropsFileSeeLaterPropertiesAndPrecedeTheDefaultGlob) {
    const std::string props =
        plain_project(items(R"x(<Compile Remove="A.cs" /><Compile Include="../S.cs" Condition="$(Late)" />)x"));
    const Texts files{{"Directory.Build.props", props},
                      {"a/a.csproj", sdk_project(properties("<Late>true</Late>"))},
                      {"a/A.cs", ""},
                      {"S.cs", ""}};
    EXPECT_THAT(component_of("a/a.csproj", files).sources, ElementsAre("S.cs", "a/A.cs"));
}

TEST(MsBuildSources, FollowsReferencesToOtherItems) {
    const std::string project = sdk_project(items(
        R"x(<Template Include="../t/*.tt" /><Compile Include="@(Template->'%(RootDir)%(Directory)%(Filename).cs')" />)x"
        R"x(<Dead Include="B.cs" /><Compile Remove="@(Dead)" />)x"));
    EXPECT_THAT(among({"a/A.cs", "a/B.cs", "t/C.tt", "t/C.cs"}, project).sources, ElementsAre("a/A.cs", "t/C.cs"));
}

TEST(MsBuildSources, TakesTheUnionOfFrameworksSystemsAndConfigurations) {
    const Component a =
        among({"a/All.cs", "a/Ci.cs", "a/Debug.cs", "a/Old.cs", "a/Win.cs"},
              "<Project Sdk='Microsoft.NET.Sdk'>" + properties("<TargetFrameworks>net8.0;net48</TargetFrameworks>") +
                  items(R"x(<Compile Remove="Old.cs" Condition="'$(TargetFrameworkIdentifier)' != '.NETFramework'" />)x"
                        R"x(<Compile Remove="Win.cs" Condition="'$(OS)' != 'Windows_NT'" />)x"
                        R"x(<Compile Remove="Debug.cs" Condition="'$(Configuration)' == 'Release'" />)x"
                        R"x(<Compile Remove="Ci.cs" Condition="'$(CI)' == ''" />)x") +
                  "</Project>");
    EXPECT_EQ(a.sources.size(), 5U);
    EXPECT_THAT(
        conditions_of(a),
        ElementsAre(Pair("a/Ci.cs", HasSubstr("a/a.csproj:1")), Pair("a/Debug.cs", "compiled only for Debug"),
                    Pair("a/Old.cs", "compiled only for net48"), Pair("a/Win.cs", "compiled only for Windows")));
}

TEST(MsBuildSources, EvaluatesEachConfigurationThatAnOldStyleProjectDeclares) {
    const Component a = among(
        {"a/Key.cs"},
        plain_project(
            R"x(<PropertyGroup Condition=" '$(Configuration)|$(Platform)' == 'Signed|x64' "><Signed>true</Signed></PropertyGroup>)x" +
            items(R"x(<Compile Include="Key.cs" Condition="'$(Signed)' == 'true'" />)x")));
    EXPECT_THAT(conditions_of(a), ElementsAre(Pair("a/Key.cs", "compiled only for Signed")));
}

TEST(MsBuildSources, AnUnknownIncludeLeavesItIncompleteAndShipped) {
    const Component a = among({"a/A.cs"}, plain_project(items(R"x(<Compile Include="$([My]::Files())" />)x")));
    EXPECT_THAT(a.incomplete, HasSubstr("a/a.csproj:2 includes"));
    EXPECT_EQ(a.role, Role::shipped);
    EXPECT_THAT(a.left_out, IsEmpty());
}

TEST(MsBuildSources, AnUnknownConditionOnASourceKeepsItAndMakesTheProjectIncomplete) {
    const Component a =
        among({"a/A.cs"}, sdk_project(items(R"x(<Compile Remove="A.cs" Condition="$([My]::Old())" />)x")));
    EXPECT_THAT(a.sources, ElementsAre("a/A.cs"));
    EXPECT_EQ(a.incomplete, "the condition at a/a.csproj:2 cannot be evaluated");
}

TEST(MsBuildSources, FollowsARootThatDirectoryFunctionsCompute) {
    const Component a = among(
        {"shared/B.cs"},
        sdk_project(
            properties(
                "<Root>$([System.IO.Directory]::GetParent($(MSBuildThisFileDirectory)).Parent.FullName)</Root>") +
            items(
                R"x(<Compile Include="$(Root)\shared\B.cs" Condition="$([System.IO.File]::Exists('../shared/B.cs'))" />)x")));
    EXPECT_THAT(a.sources, ElementsAre("shared/B.cs"));
    EXPECT_EQ(a.incomplete, "");
}

TEST(MsBuildSources, TheSdkDecidesWhatIsCompiled) {
    const Strings paths{"a/A.cs", "a/P.razor", "a/R.resx", "a/V.xaml", "a/node_modules/N.cs", "a/site.css"};
    const Component web = among(paths, sdk_project("", "Microsoft.NET.Sdk.Web"));
    EXPECT_THAT(web.sources, ElementsAre("a/A.cs"));
    EXPECT_THAT(web.assets, ElementsAre("a/P.razor", "a/R.resx", "a/V.xaml"));
    EXPECT_EQ(among(paths, sdk_project()).assets, web.assets);
    EXPECT_EQ(among(paths, sdk_project("", "Microsoft.Build.Traversal/4.1.0")).role, Role::none);
    EXPECT_EQ(among(paths, sdk_project("<Sdk Name='Extra' Version='1' />")).incomplete, "");
    EXPECT_THAT(among(paths, sdk_project("", "Acme.Sdk/1.0")).incomplete, HasSubstr("Acme.Sdk"));
}

TEST(MsBuildSources, ReadsACppProjectInEachOfItsConfigurations) {
    const Component native = among(
        {"a/a.cpp", "a/a.h", "a/trace.cpp"},
        plain_project(
            items("<ProjectConfiguration Include='Debug|x64' /><ProjectConfiguration Include='Release|x64' />") +
            properties("<ProjectName>engine</ProjectName><ConfigurationType>StaticLibrary</ConfigurationType>") +
            items(
                R"x(<ClCompile Include="a.cpp" /><ClInclude Include="a.h" /><ClCompile Include="trace.cpp">)x"
                R"x(<ExcludedFromBuild Condition="'$(Configuration)|$(Platform)'=='Release|x64'">true</ExcludedFromBuild></ClCompile>)x")),
        "a/a.vcxproj");
    EXPECT_FALSE(native.managed);
    EXPECT_THAT(native.binaries, ElementsAre("engine.lib"));
    EXPECT_THAT(native.sources, ElementsAre("a/a.cpp", "a/a.h", "a/trace.cpp"));
    EXPECT_THAT(conditions_of(native), ElementsAre(Pair("a/trace.cpp", "compiled only for Debug")));
}

TEST(MsBuildSources, ItemsThatDoubleAgainAndAgainDoNotGrow) {
    std::string doubling = "<Compile Include='A.cs' />";
    for (int i = 0; i < 60; ++i) {
        doubling += "<Compile Include='@(Compile)' />";
    }
    EXPECT_THAT(among({"a/A.cs"}, plain_project(items(doubling))).sources, ElementsAre("a/A.cs"));
}

}  // namespace
TEST(MsBuildSources, AFolderNamedLikeTheOutputInAnotherCaseIsConditional) {
    const Component a =
        component_of("A.csproj", {{"A.csproj", sdk_project()}, {"Obj/Mesh.cs", ""}, {"obj/Made.cs", ""}, {"A.cs", ""}});
    EXPECT_EQ(a.sources, (Strings{"A.cs", "Obj/Mesh.cs"}));
    EXPECT_TRUE(a.conditional.contains("Obj/Mesh.cs"));
}

TEST(MsBuildSources, TheWebAndRazorSdksCompileNothingInWwwroot) {
    for (const std::string sdk : {"Web", "Razor", "BlazorWebAssembly", "Worker"}) {
        const Component a = component_of(
            "A.csproj",
            {{"A.csproj", sdk_project("", "Microsoft.NET.Sdk." + sdk)}, {"wwwroot/A.cs", ""}, {"x/wwwroot/A.cs", ""}});
        EXPECT_EQ(a.sources.size(), sdk == "Worker" ? 2 : 1) << sdk;
    }
}

TEST(MsBuildSources, ACustomImportAddsItsItems) {
    for (const std::string hook : {"CustomAfterMicrosoftCommonTargets", "CustomAfterDirectoryBuildProps",
                                   "CustomBeforeMicrosoftCSharpTargets"}) {
        const std::string setting = fmt::format("<{0}>$(MSBuildThisFileDirectory)more.targets</{0}>", hook);
        const Texts files{{"a/A.csproj", sdk_project()},
                          {"Directory.Build.props", plain_project(properties(setting))},
                          {"Guard.cs", ""},
                          {"more.targets", plain_project(items("<Compile Include='../Guard.cs'/>"))}};
        EXPECT_EQ(component_of("a/A.csproj", files).sources, Strings{"Guard.cs"}) << hook;
    }
}

TEST(MsBuildSources, AResponseFileSetsPropertiesThatTheProjectCannotChange) {
    const std::string project = sdk_project(properties("<Full>false</Full>") +
                                            items(R"x(<Compile Remove="Tax.cs" Condition="'$(Full)' != 'true'"/>)x"));
    const auto sources_with = [&](const std::string& options) {
        return component_of("a/A.csproj", {{"a/A.csproj", project}, {"a/Tax.cs", ""}, {"Directory.Build.rsp", options}})
            .sources.size();
    };
    EXPECT_EQ(sources_with("-m /p:Full=no\n-property:A=1;full=\"true\"\n"), 1);
    EXPECT_EQ(sources_with("# -p:Full=true\n"), 0);
}

}  // namespace covscope::testing::dotnet
