#include "manifests/msbuild/sdks.hpp"

#include <array>
#include <cstddef>

#include "base/text.hpp"

namespace covscope::manifests::msbuild {
namespace {

constexpr std::string_view common_props_text = R"xml(<Project>
  <Import Project="$(CustomBeforeDirectoryBuildProps)" />
  <PropertyGroup>
    <DirectoryBuildPropsPath Condition="'$(DirectoryBuildPropsPath)' == ''"
      >$([MSBuild]::GetPathOfFileAbove('Directory.Build.props'))</DirectoryBuildPropsPath>
  </PropertyGroup>
  <Import Project="$(DirectoryBuildPropsPath)" Condition="'$(ImportDirectoryBuildProps)' != 'false'" />
  <Import Project="$(CustomAfterDirectoryBuildProps);$(CustomBeforeMicrosoftCommonProps)" />
  <Import Project="$(CustomAfterMicrosoftCommonProps)" />
  <PropertyGroup>
    <DirectoryPackagesPropsPath Condition="'$(DirectoryPackagesPropsPath)' == ''"
      >$([MSBuild]::GetPathOfFileAbove('Directory.Packages.props'))</DirectoryPackagesPropsPath>
  </PropertyGroup>
  <Import Project="$(DirectoryPackagesPropsPath)" Condition="'$(ImportDirectoryPackagesProps)' != 'false'" />
</Project>)xml";

constexpr std::string_view common_targets_text = R"xml(<Project>
  <PropertyGroup>
    <ProjectDir>$(MSBuildProjectDirectory)/</ProjectDir>
    <ProjectName Condition="'$(ProjectName)' == ''">$(MSBuildProjectName)</ProjectName>
    <DirectoryBuildTargetsPath Condition="'$(DirectoryBuildTargetsPath)' == ''"
      >$([MSBuild]::GetPathOfFileAbove('Directory.Build.targets'))</DirectoryBuildTargetsPath>
  </PropertyGroup>
  <Import Project="$(CustomBeforeMicrosoftCSharpTargets)" Condition="'$(Language)' == 'C#'" />
  <Import Project="$(CustomBeforeMicrosoftVisualBasicTargets)" Condition="'$(Language)' == 'VB'" />
  <Import Project="$(CustomBeforeMicrosoftCommonTargets)" />
  <Import Project="$(CustomAfterMicrosoftCommonTargets)" />
  <Import Project="$(CustomBeforeDirectoryBuildTargets)" />
  <Import Project="$(DirectoryBuildTargetsPath)" Condition="'$(ImportDirectoryBuildTargets)' != 'false'" />
  <Import Project="$(CustomAfterDirectoryBuildTargets)" />
  <Import Project="$(CustomAfterMicrosoftCSharpTargets)" Condition="'$(Language)' == 'C#'" />
  <Import Project="$(CustomAfterMicrosoftVisualBasicTargets)" Condition="'$(Language)' == 'VB'" />
</Project>)xml";

constexpr std::string_view dotnet_props_text = R"xml(<Project>
  <PropertyGroup>
    <Platform Condition="'$(Platform)' == ''">AnyCPU</Platform>
    <OutputType Condition="'$(OutputType)' == ''">Library</OutputType>
    <OutputType Condition="$(_CovscopeSdks.Contains('.sdk.web;')) or $(_CovscopeSdks.Contains('.sdk.worker;'))
      or $(_CovscopeSdks.Contains('.sdk.blazorwebassembly;'))"
      >Exe</OutputType>
    <DebugType Condition="'$(DebugSymbols)' == 'false'">None</DebugType>
    <DebugType Condition="'$(DebugType)' == ''">portable</DebugType>
    <AssemblyName Condition="'$(AssemblyName)' == ''">$(MSBuildProjectName)</AssemblyName>
    <RootNamespace Condition="'$(RootNamespace)' == ''">$(MSBuildProjectName.Replace(' ', '_'))</RootNamespace>
  </PropertyGroup>
  <ItemGroup Condition="'$(EnableDefaultItems)' != 'false'">
    <Compile Include="**/*$(DefaultLanguageSourceExtension)" Exclude="$(DefaultItemExcludes);$(DefaultExcludesInProjectFolder)"
             Condition="'$(EnableDefaultCompileItems)' == 'true'" />
    <Compile Remove="wwwroot/**" Condition="$(_CovscopeSdks.Contains('.sdk.web;'))
      or $(_CovscopeSdks.Contains('.sdk.razor;')) or $(_CovscopeSdks.Contains('.sdk.blazorwebassembly;'))" />
    <EmbeddedResource Include="**/*.resx" Exclude="$(DefaultItemExcludes);$(DefaultExcludesInProjectFolder)"
                      Condition="'$(EnableDefaultEmbeddedResourceItems)' != 'false'" />
    <Content Include="**/*.razor;**/*.cshtml" Exclude="$(DefaultItemExcludes);$(DefaultExcludesInProjectFolder);wwwroot/**"
             Condition="'$(EnableDefaultContentItems)' != 'false'" />
    <Page Include="**/*.xaml;**/*.axaml" Exclude="$(DefaultItemExcludes);$(DefaultExcludesInProjectFolder)"
          Condition="'$(EnableDefaultPageItems)' != 'false'" />
  </ItemGroup>
</Project>)xml";

constexpr std::string_view dotnet_targets_text = R"xml(<Project>
  <PropertyGroup Condition="'$(TargetFramework)' != '' and '$(TargetFrameworkIdentifier)' == ''">
    <TargetFrameworkIdentifier>$([MSBuild]::GetTargetFrameworkIdentifier($(TargetFramework)))</TargetFrameworkIdentifier>
    <TargetFrameworkVersion>v$([MSBuild]::GetTargetFrameworkVersion($(TargetFramework)))</TargetFrameworkVersion>
    <TargetPlatformIdentifier>$([MSBuild]::GetTargetPlatformIdentifier($(TargetFramework)))</TargetPlatformIdentifier>
  </PropertyGroup>
  <PropertyGroup>
    <_TargetFrameworkVersionWithoutV>$(TargetFrameworkVersion.TrimStart('vV'))</_TargetFrameworkVersionWithoutV>
    <EnableDefaultCompileItems Condition="'$(EnableDefaultCompileItems)' == '' and '$(Language)' != 'F#'"
      >true</EnableDefaultCompileItems>
    <BaseOutputPath Condition="'$(BaseOutputPath)' == ''">bin/</BaseOutputPath>
    <BaseIntermediateOutputPath Condition="'$(BaseIntermediateOutputPath)' == ''">obj/</BaseIntermediateOutputPath>
    <DefaultItemExcludes>$(DefaultItemExcludes);$(BaseOutputPath)/**;$(BaseIntermediateOutputPath)/**</DefaultItemExcludes>
    <DefaultItemExcludes Condition="$(_CovscopeSdks.Contains('.sdk.web;'))"
      >$(DefaultItemExcludes);**/node_modules/**</DefaultItemExcludes>
    <DefaultExcludesInProjectFolder
      >$(DefaultExcludesInProjectFolder);$(DefaultItemExcludesInProjectFolder);**/.*/**/*</DefaultExcludesInProjectFolder>
  </PropertyGroup>
</Project>)xml";

constexpr std::string_view arcade_props_text = R"xml(<Project>
  <PropertyGroup>
    <RepoRoot Condition="'$(RepoRoot)' == ''"
      >$([MSBuild]::GetDirectoryNameOfFileAbove($(MSBuildProjectDirectory), 'global.json'))/</RepoRoot>
    <RepositoryEngineeringDir>$(RepoRoot)eng/</RepositoryEngineeringDir>
    <ArtifactsDir Condition="'$(ArtifactsDir)' == ''">$(RepoRoot)artifacts/</ArtifactsDir>
    <IsPackable Condition="'$(IsPackable)' == ''">false</IsPackable>
    <IsTestProject Condition="'$(IsTestProject)' == '' and $([System.Text.RegularExpressions.Regex]::IsMatch(
      $(MSBuildProjectName), '\.(Unit|Integration|Performance)?Tests$'))">true</IsTestProject>
  </PropertyGroup>
  <Import Project="$(RepoRoot)eng/Versions.props" Condition="Exists('$(RepoRoot)eng/Versions.props')" />
</Project>)xml";

constexpr std::string_view arcade_targets_text = R"xml(<Project>
  <PropertyGroup Condition="'$(IsUnitTestProject)' == 'true' or '$(IsIntegrationTestProject)' == 'true'">
    <IsTestProject Condition="'$(IsTestProject)' == ''">true</IsTestProject>
  </PropertyGroup>
</Project>)xml";

}  // namespace

SdkKind kind_of_sdk(std::string_view name) {
    if (name.starts_with("microsoft.net.sdk") || one_of(name, {"mstest.sdk", "aspire.apphost.sdk", "msbuild.sdk.extras",
                                                               "godot.net.sdk", "uno.sdk", "azure.functions.sdk"})) {
        return SdkKind::dotnet;
    }
    if (one_of(name,
               {"microsoft.build.notargets", "microsoft.build.traversal", "microsoft.build.sql", "msbuild.sdk.sqlproj",
                "microsoft.dotnet.helix.sdk", "microsoft.visualstudio.javascript.sdk", "wixtoolset.sdk"})) {
        return SdkKind::codeless;
    }
    return name == "microsoft.dotnet.arcade.sdk" ? SdkKind::arcade : SdkKind::unrecognised;
}

const ProjectFile& stand_in(StandIn which) {
    const auto parsed = [](std::string_view text) { return ProjectFile{"", io::parse_xml("", text)}; };
    static const std::array documents{parsed(common_props_text), parsed(common_targets_text),
                                      parsed(dotnet_props_text), parsed(dotnet_targets_text),
                                      parsed(arcade_props_text), parsed(arcade_targets_text)};
    return documents[static_cast<std::size_t>(which)];
}

}  // namespace covscope::manifests::msbuild
