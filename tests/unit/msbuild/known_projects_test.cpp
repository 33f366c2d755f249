#include "manifests/msbuild/known_projects.hpp"

#include <map>
#include <optional>
#include <string>

#include <gtest/gtest.h>

#include "support/memory.hpp"

namespace covscope::testing {
namespace {

namespace msbuild = manifests::msbuild;

const std::map<std::string, std::string> first_revision{{"src/App/App.csproj", R"x(<Project Sdk="Microsoft.NET.Sdk">
       <PropertyGroup><AssemblyName>App$(Suffix)$(SolutionName)</AssemblyName>
         <AssemblyName Condition="Exists('../../Flags')">Flagged</AssemblyName></PropertyGroup>
       <ItemGroup><Compile Include="../Shared/*.cs" /></ItemGroup></Project>)x"},
                                                        {"src/App/Cart.cs", ""},
                                                        {"src/Other/Tax.cs", ""},
                                                        {"Directory.Build.props", "<Project />"},
                                                        {"Directory.Build.rsp", ""}};

std::string name_and_sources(const Component& project) {
    return project.name + ": " + join(project.sources, " ");
}

/// Reads the project in `first_revision`, changes or deletes one file, and reads the project again. Returns the
/// project's name and sources. Between the reads, it renames the cached project to "known". So the name "known" in the
/// result means that the second read used the cache.
std::string project_after(const std::string& path, const std::optional<std::string>& text,
                          const std::string& solution = "") {
    const std::string manifest = "src/App/App.csproj";
    msbuild::KnownProjects known;
    msbuild::Files first(tree_of(first_revision));
    msbuild::ProjectReader(tree_of(first_revision), first, known).read(manifest, "");
    known.by_manifest.at(manifest).component.name = "known";

    auto texts = first_revision;
    texts.erase(path);
    if (text) {
        texts[path] = *text;
    }
    msbuild::Files second(tree_of(texts));
    return name_and_sources(msbuild::ProjectReader(tree_of(texts), second, known).read(manifest, solution));
}

}  // namespace

TEST(KnownProjects, ServeARevisionThatDiffersInNothingThatTheyAskedAbout) {
    for (const char* path : {"src/App/Cart.cs", "src/Other/New.cs", "src/App.Tests/A.cs", "README.md"}) {
        EXPECT_EQ(project_after(path, "// New"), "known: src/App/Cart.cs") << path;
    }
}

TEST(KnownProjects, AreEvaluatedAgainWhereAnAnswerDiffers) {
    const std::string suffix = "<Project><PropertyGroup><Suffix>2</Suffix></PropertyGroup></Project>";
    EXPECT_EQ(project_after("src/App/Cart.cs", std::nullopt), "App: ");
    EXPECT_EQ(project_after("src/App/a/New.cs", ""), "App: src/App/Cart.cs src/App/a/New.cs");
    EXPECT_EQ(project_after("src/SHARED/A.cs", ""), "App: src/App/Cart.cs src/SHARED/A.cs");
    EXPECT_EQ(project_after("flags/on", ""), "Flagged: src/App/Cart.cs");
    EXPECT_EQ(project_after("Directory.Build.props", suffix), "App2: src/App/Cart.cs");
    EXPECT_EQ(project_after("src/Directory.Build.props", suffix), "App2: src/App/Cart.cs");
    EXPECT_EQ(project_after("Directory.Build.rsp", "-p:Suffix=3"), "App3: src/App/Cart.cs");
    EXPECT_EQ(project_after("Shop.sln", "", "Shop.sln"), "AppShop: src/App/Cart.cs");
}

}  // namespace covscope::testing
