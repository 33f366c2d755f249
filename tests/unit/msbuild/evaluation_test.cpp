#include <gmock/gmock.h>

#include "manifests/msbuild/builds.hpp"
#include "support/memory.hpp"
#include "unit/msbuild/projects.hpp"

namespace covscope::testing::dotnet {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Component evaluated(const std::string& project, Texts more = {}) {
    more.insert({{"src/App/App.csproj", project}, {"src/App/A.cs", ""}});
    return component_of("src/App/App.csproj", more);
}

std::string evaluation_error(const std::string& project, const Texts& more = {}) {
    return error_of([&] { evaluated(project, more); });
}

TEST(MsBuildEvaluation, ReadsTheNearestPropsThenTheProjectThenTheNearestTargets) {
    const Component app = evaluated(
        sdk_project(properties("<AssemblyName>$(AssemblyName).Body</AssemblyName>")),
        {{"Directory.Build.props", plain_project(properties("<AssemblyName>Outer</AssemblyName>"))},
         {"src/Directory.build.props", plain_project(properties("<AssemblyName>$(AssemblyName)Inner</AssemblyName>"))},
         {"Directory.Build.targets", plain_project(properties("<AssemblyName>$(AssemblyName).Last</AssemblyName>"))}});
    EXPECT_EQ(app.name, "Inner.Body.Last");
}

TEST(MsBuildEvaluation, ReadsAnOuterPropsFileThatTheInnerOneImports) {
    const std::string inner = plain_project(
        R"x(<Import Project="$([MSBuild]::GetPathOfFileAbove('Directory.Build.props', '$(MSBuildThisFileDirectory)../'))" />)x");
    const std::string outer = plain_project(properties("<AssemblyName>Shop.$(MSBuildProjectName)</AssemblyName>"));
    EXPECT_EQ(evaluated(sdk_project(), {{"Directory.Build.props", outer}, {"src/Directory.Build.props", inner}}).name,
              "Shop.App");
}

TEST(MsBuildEvaluation, ImportsWildcardsInOrderAndEachFileOnce) {
    const auto appends = [](const std::string& text) {
        return plain_project(properties("<AssemblyName>$(AssemblyName)" + text + "</AssemblyName>"));
    };
    const std::string project =
        sdk_project(R"(<Import Project="..\..\eng\*.props" /><Import Project="../../ENG/a.props" />)");
    EXPECT_EQ(evaluated(project, {{"eng/b.props", appends("B")}, {"eng/a.props", appends("A")}}).name, "AppAB");
}

TEST(MsBuildEvaluation, TakesTheFirstBranchOfAChoiceThatHolds) {
    const auto named = [](const std::string& name) { return properties("<AssemblyName>" + name + "</AssemblyName>"); };
    EXPECT_EQ(evaluated(sdk_project("<Choose><When Condition='false'>" + named("A") + "</When><When Condition='true'>" +
                                    named("B") + "</When><Otherwise>" + named("C") + "</Otherwise></Choose>"))
                  .name,
              "B");
}

TEST(MsBuildEvaluation, FollowsAnSdkThatIsImportedByHand) {
    const Component app = evaluated(plain_project(R"(<Import Project="Sdk.props" Sdk="Microsoft.NET.Sdk" />)"
                                                  R"(<Import Project="Sdk.targets" Sdk="Microsoft.NET.Sdk" />)"));
    EXPECT_THAT(app.sources, ElementsAre("src/App/A.cs"));
    EXPECT_EQ(app.incomplete, "");
}

TEST(MsBuildEvaluation, AnUnknownNameFallsBackOnTheFileAndSaysSo) {
    const Component app =
        evaluated(sdk_project(properties("<AssemblyName>$([System.Guid]::NewGuid())</AssemblyName>")));
    EXPECT_EQ(app.name, "App");
    EXPECT_THAT(app.incomplete, HasSubstr("AssemblyName at src/App/App.csproj:2"));
}

TEST(MsBuildEvaluation, OnlyAMissingImportOfTheRepositoryMakesItIncomplete) {
    EXPECT_EQ(evaluated(sdk_project(R"x(<Import Project="$(MSBuildExtensionsPath)\Web.targets" />)x"
                                    R"(<Import Project="..\..\packages\Tool\Tool.props" />)"))
                  .incomplete,
              "");
    EXPECT_THAT(evaluated(sdk_project(R"(<Import Project="../Shared/Shared.projitems" />)")).incomplete,
                HasSubstr("src/Shared/Shared.projitems"));
}

TEST(MsBuildEvaluation, AnImportCycleIsAnErrorAtTheImportThatClosesIt) {
    EXPECT_EQ(evaluation_error(sdk_project(R"(<Import Project="../../a.props" />)"),
                               {{"a.props", plain_project(R"(<Import Project="b.props" />)")},
                                {"b.props", plain_project(R"(<Import Project="a.props" />)")}}),
              "b.props:2: import cycle: a.props -> b.props -> a.props");
}

TEST(MsBuildEvaluation, DamagedFilesAreErrorsWithTheirLine) {
    EXPECT_THAT(evaluation_error(plain_project("<PropertyGroup></ItemGroup>")),
                HasSubstr("src/App/App.csproj:2: not valid XML"));
    EXPECT_THAT(evaluation_error(""), HasSubstr("src/App/App.csproj:1: not valid XML"));
    EXPECT_THAT(evaluation_error(sdk_project(), {{"Directory.Build.props", "<html/>"}}),
                HasSubstr("Directory.Build.props:1: not an MSBuild file"));
}

TEST(MsBuildEvaluation, ADamagedSuiteOrSampleIsNoFixture) {
    for (const std::string path : {"tests/Shop.Tests/Shop.Tests.csproj", "samples/Demo/Demo.csproj"}) {
        EXPECT_THAT(error_of([&] { discover_in({{path, "<Project>"}}); }), HasSubstr(path + ":1:"));
    }
}

TEST(MsBuildEvaluation, ADamagedFixtureIsOnlyCounted) {
    EXPECT_EQ(discover_in({{"tests/fixtures/Bad.csproj", "<Project>"}}).broken.size(), 1U);
}

TEST(MsBuildEvaluation, AProjectOfVisualStudio2003IsAGap) {
    EXPECT_EQ(discover_in({{"Old/Old.csproj", "<VisualStudioProject/>"}}).gaps.size(), 1U);
}

TEST(MsBuildEvaluation, RefusesEndlessImportsAndGrowth) {
    Texts chain;
    std::string doubling = "<P>ab</P>";
    for (int i = 0; i < 120; ++i) {
        chain[std::to_string(i) + ".props"] = plain_project("<Import Project='" + std::to_string(i + 1) + ".props' />");
        doubling += "<P>$(P)$(P)</P>";
    }
    EXPECT_THAT(evaluation_error(sdk_project("<Import Project='../../0.props' />"), chain),
                HasSubstr("imports nest deeper"));
    EXPECT_THAT(evaluation_error(sdk_project(properties(doubling))), HasSubstr("App.csproj:2: a value grows past"));
}

TEST(MsBuildEvaluation, RefusesTooManyBuildsAndItems) {
    std::string frameworks;
    for (std::size_t i = 0; i <= manifests::msbuild::most_builds; ++i) {
        frameworks += "f" + std::to_string(i) + ";";
    }
    EXPECT_THAT(evaluation_error(plain_project(properties("<TargetFrameworks>" + frameworks + "</TargetFrameworks>"))),
                HasSubstr("pass the limit of 1024 builds"));
    manifests::msbuild::Files files(tree_of({}));
    const manifests::msbuild::ItemRule three{.type = "compile", .include = "a;b;c", .where = {"A.csproj", 2}};
    EXPECT_EQ(error_of([&] { resolve_items(files, "A.csproj", {three}, 2); }),
              "A.csproj:2: the project has more than the limit of 2 items");
}

TEST(MsBuildEvaluation, NamesTheFilesThatItIsBuiltTo) {
    const std::string program = properties("<OutputType>Exe</OutputType><TargetName>shop</TargetName>");
    EXPECT_THAT(evaluated(sdk_project()).binaries, ElementsAre("App.dll"));
    EXPECT_THAT(evaluated(sdk_project(program)).binaries, ElementsAre("shop.dll", "shop.exe"));
    EXPECT_THAT(evaluated(plain_project(program)).binaries, ElementsAre("shop.exe"));
}

TEST(MsBuildEvaluation, IsUnmeasurableOnlyWhenNoConfigurationHasSymbols) {
    const auto why = [](const std::string& body) {
        return evaluated(sdk_project(properties(body))).unmeasurable.value_or(Cause{}).why;
    };
    EXPECT_THAT(why("<DebugType>None</DebugType>"), HasSubstr("src/App/App.csproj:2 sets DebugType to none"));

    EXPECT_EQ(why(R"x(<DebugType Condition="'$(Configuration)' == 'Release'">none</DebugType>)x"), "");
}

TEST(MsBuildEvaluation, DebugSymbolsMattersOnlyWhereNoDebugTypeFollows) {
    const std::string off = properties("<DebugSymbols>false</DebugSymbols>");
    const Texts early{{"Directory.Build.props", plain_project(off)}};
    EXPECT_THAT(evaluated(sdk_project(), early).unmeasurable.value_or(Cause{}).why,
                HasSubstr("Directory.Build.props:2 sets DebugSymbols"));
    EXPECT_TRUE(evaluated(plain_project(off)).unmeasurable);
    EXPECT_FALSE(evaluated(sdk_project(off)).unmeasurable);
    EXPECT_FALSE(evaluated(sdk_project(properties("<DebugType>embedded</DebugType>")), early).unmeasurable);
}

TEST(MsBuildEvaluation, ExistsLooksBesideAnImportOnlyForAGroup) {
    const std::string props = plain_project(
        R"x(<PropertyGroup Condition="Exists('mark')"><G>g</G><P Condition="Exists('mark')">p</P></PropertyGroup>)x");
    EXPECT_EQ(evaluated(sdk_project(properties("<AssemblyName>$(G)$(P)</AssemblyName>")),
                        {{"Directory.Build.props", props}, {"mark", ""}})
                  .name,
              "g");
}

TEST(MsBuildEvaluation, KeepsCoverageSettingsWithTheirPlaces) {
    const Component app = evaluated(
        sdk_project(
            properties("<Exclude>[A]*%2c[$(CI)]*</Exclude>") +
            items(R"(<AssemblyAttribute Include="ExcludeFromCodeCoverage" /><PackageReference Include="A;B" />)")),
        {{"Directory.Build.props",
          plain_project(properties("<VSTestSetting>$(MSBuildThisFileDirectory)a.runsettings</VSTestSetting>"))},
         {"Directory.Packages.props",
          plain_project(items(R"(<GlobalPackageReference Include="coverlet.msbuild" />)"))}});
    Strings entries;
    for (const auto& [key, setting] : app.settings) {
        entries.push_back(key + " " + setting.value + " " + setting.where.text());
    }
    EXPECT_THAT(entries,
                ElementsAre("assemblyattribute ExcludeFromCodeCoverage src/App/App.csproj:2",
                            "exclude [A]*,[$(CI)]* src/App/App.csproj:2", "packagereference A src/App/App.csproj:2",
                            "packagereference B src/App/App.csproj:2",
                            "packagereference coverlet.msbuild Directory.Packages.props:2",
                            "vstestsetting /checkout/a.runsettings Directory.Build.props:2"));
}

TEST(MsBuildEvaluation, ASolutionSuppliesItsFolderAndAHint) {
    const std::string project = sdk_project(items(R"x(<Compile Include="$(SolutionDir)Version.cs" />)x"));
    const Component listed = evaluated(
        project,
        {{"Version.cs", ""}, {"Shop.sln", "Project(\"{1}\") = \"App\", \"src\\App\\App.csproj\", \"{2}\"\r\n"}});
    EXPECT_THAT(listed.sources, ElementsAre("Version.cs", "src/App/A.cs"));
    EXPECT_THAT(listed.reason, ::testing::Not(HasSubstr("solution")));

    Texts files{{"B/B.csproj", sdk_project()},
                {"Shop.slnx", R"(<Solution><Folder><Project Path="B/B.csproj" /></Folder></Solution>)"}};
    EXPECT_EQ(evaluated(project, files).role, Role::shipped);
    EXPECT_THAT(evaluated(project, files).reason, ::testing::EndsWith("; in no solution"));

    files["Shop.slnx"] = R"(<Solution><Project Path="B/B.csproj" /><Project Path="src/App/App.csproj" /></Solution>)";
    files["ci/B.slnf"] = R"({"solution": {"path": "..\\Shop.slnx", "projects": ["B\\B.csproj"]}})";
    EXPECT_THAT(evaluated(project, files).reason, ::testing::EndsWith("; in no solution filter"));
}

}  // namespace
}  // namespace covscope::testing::dotnet
