#include <gmock/gmock.h>

#include "support/shop.hpp"
#include "unit/filters/audited.hpp"

namespace covscope::testing {
namespace {

using ::testing::HasSubstr;

Audited with_coverlet(const std::string& configuration, Files more = {}) {
    more["coverlet.runsettings"] = runsettings_for("XPlat code coverage", configuration);
    return Audited(shop(more));
}

/// A test project that uses coverlet and references `projects`. `properties` go on line 3.
std::string coverlet_test_project(const std::string& properties, const Strings& projects,
                                  const std::string& package = "coverlet.msbuild") {
    std::string items = "<PackageReference Include='xunit'/><PackageReference Include='" + package + "'/>";
    for (const std::string& project : projects) {
        items += "<ProjectReference Include='../../src/" + project + ".csproj'/>";
    }
    return csproj("<PropertyGroup>" + properties + "</PropertyGroup><ItemGroup>" + items + "</ItemGroup>");
}

const Strings core_and_tool{"Core/Core", "tools/Differ/Differ"};
const std::string shop_tests = "tests/Shop.Tests/Shop.Tests.csproj";

TEST(CoverletFilters, MatchAssembliesAsCoverletDoes) {
    const std::map<std::string, std::string> dropped_by{{"<Include>[Core]*, [Diff*]*</Include>", ""},
                                                        {"<Include>[Cor]*,[Differ]*</Include>", "Core"},
                                                        {"<Include>[Cores?]*,[D?ffer]*</Include>", "Differ"},
                                                        {"<Include>[core]*,[Differ]*</Include>", "Core"},
                                                        {"<Exclude>[differ]*</Exclude>", "Differ"},
                                                        {"<Include>[*]*</Include><Exclude>[Core]*</Exclude>", "Core"},
                                                        {"<Include>[Core]*,[Differ]Shop.Compare</Include>", "Differ"},
                                                        {"<Exclude>[*]Shop.Comp*</Exclude>", "Differ"},
                                                        {"<Include>[*]Shop.Ca*</Include>", "Differ"},
                                                        {"<ExcludeByFile>**/TOOLS/**/*.cs</ExcludeByFile>", "Differ"}};
    for (const auto& [configuration, dropped] : dropped_by) {
        EXPECT_EQ(with_coverlet(configuration).dropped(), dropped) << configuration;
    }
}

TEST(CoverletFilters, ATypoInAComponentsOwnIncludeIsBlamedAndNotAnotherProjectsList) {
    const Audited audit(shop(
        {{"tests/A.Tests/A.Tests.csproj", coverlet_test_project("<Include>[Core]*,[Gone]*</Include>", core_and_tool)},
         {shop_tests, coverlet_test_project("<Include>[Difer]*</Include>", core_and_tool)}}));
    EXPECT_EQ(audit.dropped(), "Differ");
    EXPECT_EQ(audit.first(Rule::component_filtered).cause, shop_tests + ":3 includes [Difer]*, which matches nothing");
    EXPECT_EQ(audit.first(Rule::component_filtered).fix, "correct that entry, or add [Differ]* to Include");
}

TEST(CoverletFilters, DropAFileOnlyWithAllItsTypes) {
    const Files two_types{{cart,
                           "namespace Shop { namespace Carts { class Cart<T> { int A() { return 1; } class Row {} }\n"
                           "record struct Line(int N); } }"}};
    EXPECT_EQ(with_coverlet("<Exclude>[Core]Shop.Carts.Cart*</Exclude>", two_types).dropped_files(), "");
    EXPECT_EQ(with_coverlet("<Exclude>[Core]Shop.Carts.*</Exclude>", two_types).dropped_files(), cart);
}

TEST(CoverletFilters, ReportEachEntryThatIsDiscardedAtItsLine) {
    const Audited audit = with_coverlet("<Include>\n[my-lib]*,\nCore,\n[Core]</Include>");
    EXPECT_EQ(audit.places(Rule::invalid_filter),
              "coverlet.runsettings:4 coverlet.runsettings:5 coverlet.runsettings:6");
    EXPECT_EQ(audit.first(Rule::invalid_filter).fix, "write [my*lib]*");
    EXPECT_EQ(audit.dropped(), "");
}

TEST(CoverletFilters, NeedALeadingGlobstarOnFiles) {
    const Audited audit =
        with_coverlet("<Exclude>[xunit*]*</Exclude>\n<ExcludeByFile>src/Core/Cart.cs</ExcludeByFile>");
    EXPECT_EQ(audit.dropped_files(), "");
    EXPECT_EQ(audit.places(Rule::dead_filter), "coverlet.runsettings:4");
}

TEST(CoverletProperties, AreSpoiltByASpaceAfterAComma) {
    const Audited audit(
        shop({{shop_tests, coverlet_test_project("<Include>[Core]*, [Differ]*</Include>", core_and_tool)}}));
    EXPECT_EQ(audit.places(Rule::invalid_filter), shop_tests + ":3");
    EXPECT_EQ(audit.dropped(), "Differ");
}

TEST(CoverletProperties, MayNameFilesFromTheProjectFolder) {
    const std::string property = "<ExcludeByFile>$(MSBuildThisFileDirectory)../../src/Core/Cart.cs</ExcludeByFile>";
    EXPECT_EQ(Audited(shop({{shop_tests, coverlet_test_project(property, core_and_tool)}})).dropped_files(), cart);
}

TEST(CoverletProperties, HaveNoEffectOnTheCollector) {
    const Audited audit(
        shop({{shop_tests, coverlet_test_project("<Include>[Core]*</Include>", core_and_tool, "coverlet.collector")}}));
    EXPECT_EQ(audit.dropped(), "");
    EXPECT_EQ(audit.places(Rule::ignored_setting), shop_tests + ":3");
}

TEST(CoverletProperties, CountOnlyForWhatTheirProjectLoads) {
    const auto dropped_beside = [](const std::string& properties, const Strings& projects) {
        return Audited(shop({{shop_tests, coverlet_test_project("<Include>[Core]*</Include>", core_and_tool)},
                             {"tests/B.Tests/B.Tests.csproj", coverlet_test_project(properties, projects)},
                             {"tests/B.Tests/BTests.cs", csharp("BTests")}}))
            .dropped();
    };
    EXPECT_EQ(dropped_beside("<Include>[Differ]*</Include>", core_and_tool), "");
    EXPECT_EQ(dropped_beside("", core_and_tool), "");
    EXPECT_EQ(dropped_beside("<Exclude>[xunit*]*</Exclude>", {"Core/Core"}), "Differ");
}

TEST(CoverletProperties, JoinThoseOfTheCommandLine) {
    const Files files = shop({{shop_tests, coverlet_test_project("<Exclude>[Core]*</Exclude>", core_and_tool)},
                              {"ci.sh", "dotnet test /p:Include=[Core]*"}});
    EXPECT_EQ(Audited(files).dropped(), "Core Differ");
}

TEST(DotnetCommands, AreReadInEachOfTheirForms) {
    for (const char* command :
         {R"(dotnet test /p:CollectCoverage=true /p:Include="[Core]*%2c[Web]*")",
          R"(dotnet test /p:Exclude=\"[xunit*]*,[Differ]*\")",
          R"(dotnet test '-p:CollectCoverage=true;Exclude=[Differ]*;Threshold=80')",
          R"(coverlet tests/Shop.Tests/bin/Shop.Tests.dll --target dotnet --include '[Core]*')",
          R"(dotnet test --collect:"XPlat Code Coverage;Format=lcov;Include=[Core]*")",
          R"(dotnet test --coverlet --coverlet-exclude '[Differ]*')",
          R"(dotnet test -- DataCollectionRunSettings.DataCollectors.DataCollector.Configuration.Include=[Core]*)",
          R"(packages/OpenCover.Console.exe -filter:"+[*]* -[Differ]*")",
          R"(OpenCover.Console.exe '-filter:+<*>[Core]* +[differ]*')",
          R"(OpenCover.Console.exe -excludebyfile:'*\tools\*')",
          R"(dotnet reportgenerator '-assemblyfilters:+*;-DIFFER')", R"(reportgenerator -assemblyfilters:+C*,+Web)",
          R"(reportgenerator -classfilters:-Shop.Compare)", R"(reportgenerator '-filefilters:-*\tools\*')"}) {
        const Audited audit(shop(), {command});
        EXPECT_EQ(audit.dropped(), "Differ") << command;
        EXPECT_EQ(audit.places(Rule::invalid_filter), "") << command;
    }
}

TEST(OpenCoverFilters, MeasureNothingWithExclusionsAlone) {
    EXPECT_EQ(Audited(shop(), {"OpenCover.Console -filter:-[xunit*]*"}).dropped(), "Core Differ");
}

TEST(SignedFilters, AreInvalidWithoutTheirSign) {
    for (const char* command : {"OpenCover.Console -filter:[Core]*", "reportgenerator -assemblyfilters:Core"}) {
        EXPECT_THAT(Audited(shop(), {command}).first(Rule::invalid_filter).message, HasSubstr("Core"));
    }
}

TEST(AssemblyAttribute, DropsItsComponentFromASourceOrAnItem) {
    const std::string info = "src/tools/Differ/Info.cs";
    const Audited in_source(shop({{info, "using System;\n[assembly: CLSCompliant(true), ExcludeFromCodeCoverage]\n"}}));
    EXPECT_EQ(in_source.places(Rule::component_filtered), info + ":2");
    const Audited in_item(shop({{"src/tools/Directory.Build.props", R"(<Project><ItemGroup>
        <AssemblyAttribute Include="System.Diagnostics.CodeAnalysis.ExcludeFromCodeCoverageAttribute"/></ItemGroup></Project>)"}}));
    EXPECT_EQ(in_item.places(Rule::component_filtered), "src/tools/Directory.Build.props:2");
    EXPECT_EQ(in_item.dropped(), "Differ");
}

TEST(AssemblyAttribute, IsNotSeenInCommentsOnTypesOrUnderConditions) {
    for (const char* text : {"// [assembly: ExcludeFromCodeCoverage]", "[ExcludeFromCodeCoverage] class A {}",
                             "class A { string s = \"[assembly: ExcludeFromCodeCoverage]\"; }",
                             "#if DEBUG\n[assembly: ExcludeFromCodeCoverage]\n#endif"}) {
        EXPECT_EQ(Audited(shop({{"src/Core/Info.cs", text}})).dropped(), "") << text;
    }
}

TEST(AssemblyAttribute, OutsideAConditionCountsThoughAnEarlierOneIsInside) {
    const std::string mark = "[assembly: ExcludeFromCodeCoverage]\n";
    EXPECT_EQ(
        Audited(shop({{"src/Core/Info.cs", "#if A\n" + mark + "#endif\n" + mark}})).places(Rule::component_filtered),
        "src/Core/Info.cs:4");
}

TEST(CoverletFilters, DropAFileWhoseTypesAllHaveAnExcludedAttribute) {
    const auto dropped_with = [](const std::string& text) {
        return with_coverlet("<ExcludeByAttribute>ObsoleteAttribute</ExcludeByAttribute>", {{cart, text}})
            .dropped_files();
    };
    const std::string body = " { int F() { return 1; } }\n";
    EXPECT_EQ(dropped_with("namespace A { [Serializable, System.Obsolete(\"\")] class Cart" + body + "}"), cart);
    EXPECT_EQ(dropped_with("[Obsolete] class Old" + body + "class Cart" + body), "");
    EXPECT_EQ(dropped_with("[Obsolete] enum Old { A }\nclass Cart" + body), "");
    EXPECT_EQ(dropped_with("class Cart { [Obsolete] int F() { return 1; } }"), "");
}

TEST(CoverletProperties, CountWhereNoTestRunnerIsRecognised) {
    const Files files = shop({{shop_tests, std::nullopt},
                              {"Directory.Build.props",
                               "<Project><PropertyGroup><CollectCoverage>true</CollectCoverage>"
                               "<Exclude>[Differ]*</Exclude></PropertyGroup></Project>"}});
    EXPECT_EQ(Audited(files).dropped(), "Differ");
}

TEST(SettingsFiles, ApplyToWhatTheTestsThatNameThemLoad) {
    for (const std::string folder : {"", "$(MSBuildThisFileDirectory)"}) {
        const std::string property =
            "<RunSettingsFilePath>" + folder + "../../coverlet.runsettings</RunSettingsFilePath>";
        const Audited audit =
            with_coverlet("<Include>[Web]*</Include>",
                          {{"tests/B.Tests/B.Tests.csproj", coverlet_test_project(property, {"Core/Core"})},
                           {"tests/B.Tests/BTests.cs", csharp("BTests")}});
        EXPECT_EQ(audit.dropped(), "Core") << folder;
    }
}

TEST(BuiltInExclusions, DropAssembliesThatAreNamedLikeThePlatforms) {
    const auto named = [](const std::string& name) {
        return Files{{"src/Core/Core.csproj",
                      csproj("<PropertyGroup><AssemblyName>" + name + "</AssemblyName></PropertyGroup>")}};
    };
    EXPECT_EQ(with_coverlet("<Include>[*]*</Include>", named("Microsoft.Testing.Shop")).dropped(),
              "Microsoft.Testing.Shop");
    EXPECT_EQ(Audited(shop(named("System.Shop")), {"OpenCover.Console -filter:+[*]*"}).dropped(), "System.Shop");
    EXPECT_EQ(Audited(shop(named("System.Shop")), {"OpenCover.Console -filter:+[*]* -nodefaultfilters"}).dropped(), "");
}

}  // namespace
}  // namespace covscope::testing
