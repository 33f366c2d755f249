#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/paths.hpp"
#include "support/discovered.hpp"
#include "support/shop.hpp"

namespace covscope::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using Bodies = std::map<std::string, std::string>;

const std::string program = "<PropertyGroup><OutputType>Exe</OutputType></PropertyGroup>";
const std::string unpacked = "<PropertyGroup><IsPackable>false</IsPackable></PropertyGroup>";
const std::string packed = "<PropertyGroup><PackageId>Kit</PackageId></PropertyGroup>";
const std::string aspire_host = "<Sdk Name='Aspire.AppHost.Sdk' Version='9.0.0'/>" + program;

std::string uses_package(const std::string& id) {
    return "<ItemGroup><PackageReference Include='" + id + "'/></ItemGroup>";
}

std::string uses_project(const std::string& folder, const std::string& metadata = "") {
    return "<ItemGroup><ProjectReference Include='../../" + folder + "/" + std::string(file_name(folder)) +
           ".csproj' " + metadata + "/></ItemGroup>";
}

/// The role and basis, as `ROLE BASIS`, of the project in `folder`. `bodies` maps each project's folder to its .csproj
/// body, and each project gets one source. `more` adds other files.
std::string decision_on(const std::string& folder, Bodies bodies, Bodies more = {}) {
    bodies.insert({{folder, ""}, {"src/Web", program}});
    for (const auto& [home, body] : bodies) {
        more.insert(
            {{join_path(home, std::string(file_name(home)) + ".csproj"), csproj(body)}, {home + "/A.cs", csharp("A")}});
    }
    const Discovered found(more);
    const Component& component = found[std::string(file_name(folder))];
    return std::string(name_of(component.role)) + " " + std::string(name_of(component.basis));
}

Strings npm_roles(const Bodies& manifests, Bodies more = {}) {
    more.insert({{"package.json", R"({"workspaces": ["p/*"]})"},
                 {"p/web/package.json", R"({"name": "web"})"},
                 {"p/web/index.js", ""}});
    for (const auto& [name, fields] : manifests) {
        more["p/" + name + "/package.json"] = fmt::format(R"({{"name": "{}", {}}})", name, fields);
        more.emplace("p/" + name + "/index.js", "");
    }
    return Discovered(more).roles();
}

}  // namespace

TEST(Roles, AProjectAtTheRootIsTheProductWhateverItHolds) {
    const std::string marked = "class B {\n    [Benchmark]\n    public void Sum() {}\n}";
    EXPECT_EQ(Discovered({{"Timer.csproj", csproj(uses_package("BenchmarkDotNet"))}, {"B.cs", marked}})["Timer"].basis,
              Basis::none);
    const Discovered site({{"package.json", R"({"name": "site", "dependencies": {"nextra": "1"}})"}, {"index.js", ""}});
    EXPECT_EQ(site["site"].basis, Basis::none);
}

TEST(Roles, AWordOfTheRootPackagesNameSaysNothingOfTheOthers) {
    const Bodies root{{"package.json", R"({"name": "load-bench", "workspaces": ["p/*"]})"}};
    EXPECT_THAT(npm_roles({{"bench-ui", R"("private": true)"}}, root), Contains("bench-ui shipped"));
    EXPECT_THAT(npm_roles({{"bench-ui", R"("private": true)"}}), Contains("bench-ui benchmark?"));
}

TEST(Roles, APackageInATopLevelWebsiteFolderIsASiteUnlessItIsAlone) {
    const Bodies site{{"website/package.json", R"({"name": "site"})"}, {"website/index.js", ""}};
    EXPECT_THAT(npm_roles({}, site), Contains("site sample?"));
    EXPECT_EQ(Discovered(site)["site"].basis, Basis::none);
}

TEST(Roles, AMemberOfAWorkspaceIsNoTemplate) {
    const Bodies starter{{"src/template/package.json", R"({"name": "starter"})"}, {"src/template/index.js", ""}};
    EXPECT_THAT(npm_roles({}, starter), Contains("starter sample?"));
    EXPECT_THAT(npm_roles({{"template", R"("private": true)"}}), Contains("template shipped"));
}

TEST(Roles, AFolderOfSpecificationsOrDocumentsInsideSrcHoldsProducts) {
    EXPECT_EQ(decision_on("src/Spec", {}), "shipped default");
    EXPECT_EQ(decision_on("src/Snippets", {}), "sample guess");
}

TEST(Roles, AToolThatCannotBeEvaluatedIsNotExempt) {
    EXPECT_EQ(decision_on("tools/Job", {{"tools/Job", "<Import Project='Missing.projitems'/>"}}), "shipped default");
}

TEST(Roles, OnlyALibraryNamedAfterAFrameworkExtendsIt) {
    const std::string framework = uses_package("xunit.core");
    EXPECT_EQ(decision_on("src/Shop.Xunit", {{"src/Shop.Xunit", framework}}), "shipped default");
    for (const std::string& more : {program, unpacked, uses_package("Microsoft.NET.Test.Sdk")}) {
        EXPECT_EQ(decision_on("src/Shop.Xunit", {{"src/Shop.Xunit", framework + more}}), "test guess") << more;
    }
}

TEST(Roles, AnAspireHostAndTheLibrariesThatOnlyItUsesAreTools) {
    const Bodies all{{"src/Host", aspire_host + uses_project("src/Mail") + uses_project("src/Api") +
                                      uses_project("src/Cart") + uses_project("src/Tax")},
                     {"src/Mail", uses_project("src/Smtp")},
                     {"src/Smtp", ""},
                     {"src/Api", program + uses_project("src/Cart")},
                     {"src/Cart", ""},
                     {"src/Tax", ""},
                     {"tests/All", uses_project("src/Host") + uses_project("src/Tax")}};
    EXPECT_EQ(decision_on("src/Host", all), "tool manifest");
    EXPECT_EQ(decision_on("src/Mail", all), "tool guess");
    EXPECT_EQ(decision_on("src/Smtp", all), "tool guess");
    EXPECT_EQ(decision_on("src/Api", all), "shipped default");
    EXPECT_EQ(decision_on("src/Cart", all), "shipped manifest");
    EXPECT_EQ(decision_on("src/Tax", all), "shipped default");
    EXPECT_EQ(decision_on("src/Api.Tests", {{"src/Api.Tests", aspire_host + uses_package("xunit.v3")}}),
              "test manifest");
}

TEST(Roles, WhatAGuessedToolUsesStillShips) {
    EXPECT_EQ(decision_on("src/Kit", {{"tools/Stamp", program + uses_project("src/Kit")}}), "shipped default");
}

TEST(Roles, ASourceGeneratorIsAToolUnlessItIsTestedPackedOrCarriedByAPackage) {
    const std::string generates = uses_project("src/Gen", "OutputItemType='Analyzer'");
    EXPECT_EQ(decision_on("src/Gen", {{"src/Web", program + generates}}), "tool guess");
    EXPECT_EQ(decision_on("src/Gen", {{"src/Web", program + generates}, {"tests/Gen.Tests", ""}}), "shipped default");
    EXPECT_EQ(decision_on("src/Gen", {{"src/Web", program + generates}, {"src/Gen", packed}}), "shipped manifest");
    EXPECT_EQ(decision_on("src/Gen", {{"src/Kit", packed + generates}}), "shipped manifest");
}

TEST(Roles, ABuildScriptIsATool) {
    EXPECT_EQ(decision_on("src/Make", {{"src/Make", program + uses_package("Nuke.Common")}}), "tool manifest");
    EXPECT_EQ(decision_on("src/Tasks", {{"src/Tasks", uses_package("Cake.Frosting")}}), "tool guess");
}

TEST(Roles, ALibraryThatOnlyTestsUseIsAHelperOnlyIfItIsUnpackedWhereOthersAre) {
    const std::pair<std::string, std::string> test{"tests/All", uses_project("src/Kit")};
    EXPECT_EQ(decision_on("src/Kit", {test, {"src/Kit", unpacked}, {"src/Cart", ""}}), "test guess");
    EXPECT_EQ(decision_on("src/Kit", {test, {"src/Cart", packed}}), "shipped default");
    EXPECT_EQ(decision_on("src/Kit", {test, {"src/Kit", unpacked}, {"src/Cart", unpacked}, {"samples/Lib", ""}}),
              "shipped default");
    EXPECT_EQ(decision_on("src/Kit", {{"src/Kit", unpacked}, {"src/Cart", ""}}), "shipped default");
    EXPECT_EQ(decision_on("src/Kit", {test, {"src/Kit", unpacked}, {"src/Cart", uses_project("src/Kit")}}),
              "shipped manifest");
}

TEST(Roles, AProgramShipsThoughOnlyItsTestsReferenceIt) {
    EXPECT_EQ(decision_on("src/Kit", {{"tests/All", uses_project("src/Kit")},
                                      {"src/Kit", unpacked + program + uses_package("Moq")},
                                      {"src/Cart", ""}}),
              "shipped default");
}

TEST(Roles, ALibraryWithTestsNamedAfterItIsNoHelper) {
    const auto with_tests = [](const std::string& name) {
        return decision_on(
            "src/Shop.Kit",
            {{"tests/" + name, uses_project("src/Shop.Kit")}, {"src/Shop.Kit", unpacked}, {"src/Cart", ""}});
    };
    EXPECT_EQ(with_tests("Shop.Kit.Specs"), "shipped default");
    EXPECT_EQ(with_tests("Kit.Tests"), "shipped default");
    EXPECT_EQ(with_tests("Shop.Kitchen.Tests"), "test guess");
}

TEST(Roles, ASupportPackageOrAHelpersNameCountsOnlyWhereTestsAloneUseIt) {
    EXPECT_EQ(decision_on("src/Db",
                          {{"tests/All", uses_project("src/Db")}, {"src/Db", uses_package("Testcontainers.MsSql")}}),
              "test guess");
    EXPECT_EQ(decision_on("src/Db", {{"src/Db", uses_package("Testcontainers.MsSql")}}), "shipped default");
    EXPECT_EQ(decision_on("src/Fakes", {{"tests/All", uses_project("src/Fakes")}}), "test guess");
    EXPECT_EQ(decision_on("src/Fakes", {{"tests/All", uses_project("src/Fakes")}, {"src/Fakes", packed}}),
              "shipped manifest");
    EXPECT_EQ(decision_on("src/Latest", {{"tests/All", uses_project("src/Latest")}}), "shipped default");
}

TEST(Roles, APackedProjectIsMoreThanAWordAndLessThanASampleFolderCanExempt) {
    EXPECT_EQ(decision_on("src/Demo", {{"src/Demo", packed}}), "shipped manifest");
    EXPECT_EQ(decision_on("scripts/Cli", {{"scripts/Cli", packed}}), "shipped manifest");
    EXPECT_EQ(decision_on("xtask/Cli", {{"xtask/Cli", packed}}), "shipped manifest");
    EXPECT_EQ(decision_on("docs/Cli", {{"docs/Cli", packed}}), "sample guess");
    EXPECT_EQ(decision_on("perf/Cli", {{"perf/Cli", packed}}), "benchmark guess");
    EXPECT_EQ(decision_on("plugins/examples/Cli", {{"plugins/examples/Cli", packed}}), "sample guess");
    EXPECT_EQ(decision_on("tests/Cli", {{"tests/Cli", packed}}), "test convention");
}

TEST(Roles, AFolderBesideASolutionOrInAnotherProjectIsTopLevelUnlessInSrc) {
    const auto listing = [](const std::string& folder) {
        return "<Solution><Project Path='" + folder + "/Cli/Cli.csproj'/></Solution>";
    };
    EXPECT_EQ(decision_on("backend/tools/Cli", {}, {{"backend/A.slnx", listing("tools")}}), "tool guess");
    EXPECT_EQ(decision_on("src/tools/Cli", {}, {{"src/A.slnx", listing("tools")}}), "shipped default");
    EXPECT_EQ(decision_on("src/Web/samples/Cli", {}), "sample convention");
}

TEST(Roles, AProjectFileInAToolFolderSaysNothingOfSourcesElsewhere) {
    const Discovered found(
        {{"build/Kit.csproj", csproj("<ItemGroup><Compile Include='../src/*.cs'/></ItemGroup>")}, {"src/A.cs", ""}});
    EXPECT_THAT(found.roles(), ElementsAre("Kit shipped"));
}

TEST(Roles, ACopyStaysExemptThoughShippedCodeReferencesIt) {
    const Bodies user{{"src/Web", program + uses_project("external/Zip")}};
    EXPECT_EQ(decision_on("external/Zip", user), "shipped manifest");
    EXPECT_EQ(decision_on("external/Zip", user, {{"external/Zip/LICENSE", ""}}), "none convention");
    EXPECT_EQ(decision_on("external/Zip", user, {{"external/Zip/A.cs", "// Copyright 2001 Zip Makers\n"}}),
              "none convention");
    EXPECT_EQ(decision_on("src/Demo", {}, {{"src/Demo/A.cs", "// Copyright 2001 Zip Makers\n"}}), "sample guess");
}

TEST(Roles, ReferencesShipThroughAProjectWithNoSources) {
    const Bodies all{{"src/Web", program + uses_project("src/Meta")},
                     {"src/Meta", "<ItemGroup><Compile Remove='*.cs'/></ItemGroup>" + uses_project("samples/Kit")},
                     {"samples/Kit", ""}};
    EXPECT_EQ(decision_on("src/Meta", all), "none manifest");
    EXPECT_EQ(decision_on("samples/Kit", all), "shipped manifest");
}

TEST(Roles, ADockerfilePublishesAProjectByItsFileItsFolderOrItsAssembly) {
    for (const char* text : {"RUN dotnet restore && \\\n  # why\n  dotnet publish \"Job.csproj\" -c Release",
                             "WORKDIR /build/tools\nRUN cd Job; dotnet publish -o /app",
                             "run dotnet publish tools\\Job", R"(ENTRYPOINT ["dotnet", "/app/Job.dll"])"}) {
        EXPECT_EQ(decision_on("tools/Job", {}, {{"deploy/job.Dockerfile", text}}), "shipped manifest") << text;
    }
    EXPECT_EQ(decision_on("tools/Job", {}, {{"tools/Job/Dockerfile", "COPY . .\nRUN dotnet publish"}}),
              "shipped manifest");
    for (const char* text :
         {"# RUN dotnet publish Job.csproj", "RUN dotnet run --project Job.csproj",
          "WORKDIR /tools/Job\nFROM b\nRUN dotnet publish", "RUN cd tools/Job\nRUN dotnet publish"}) {
        EXPECT_EQ(decision_on("tools/Job", {}, {{"Dockerfile", text}}), "tool guess") << text;
    }
}

TEST(Roles, TheDockerfileOfASampleOrATestShowsNothing) {
    const std::string text = "RUN dotnet publish Job.csproj";
    EXPECT_EQ(decision_on("samples/Job", {}, {{"samples/Job/Dockerfile", text}}), "sample convention");
    EXPECT_EQ(decision_on("samples/Job", {}, {{"Dockerfile.demo", text}}), "sample convention");
    EXPECT_EQ(decision_on("samples/Job", {}, {{"Dockerfile", text}}), "shipped manifest");
    EXPECT_EQ(
        decision_on("src/Job", {{"src/Job", "<PropertyGroup><IsTestProject>true</IsTestProject></PropertyGroup>"}},
                    {{"Dockerfile", text}}),
        "test manifest");
}

TEST(Roles, ADockerfileBuildsGoAndRustProgramsToo) {
    const Discovered found({{"Dockerfile", "RUN go build -o ./tools/b ./tools/a\nRUN cargo build --release -p c"},
                            {"go.mod", "module m"},
                            {"tools/a/a.go", ""},
                            {"tools/b/b.go", ""},
                            {"tools/c/Cargo.toml", "[package]\nname = 'c'"},
                            {"tools/c/src/main.rs", ""}});
    EXPECT_THAT(found.roles(), ElementsAre("c shipped", "m/tools/a shipped", "m/tools/b tool?"));
}

TEST(Roles, GoReleaserPublishesTheProgramsThatItBuilds) {
    const Discovered found(
        {{".goreleaser.yaml",
          "builds:\n  - id: a\n    main: ./examples/a # why\n  - main: 'examples/b/b.go'\n  # main: ./examples/c\n"},
         {"go.mod", "module m"},
         {"m.go", ""},
         {"examples/a/a.go", "package main"},
         {"examples/b/b.go", "package main"},
         {"examples/c/c.go", "package main"}});
    EXPECT_THAT(found.roles(),
                ElementsAre("m shipped", "m/examples/a shipped", "m/examples/b shipped", "m/examples/c sample"));
}

TEST(Roles, OneGoReleaserFileMayPublishEveryProgramOfAFolder) {
    const Discovered found({{"ci/goreleaser.service.yml", "builds:\n  - main: \"./build/{{ .ProjectName }}\"\n"},
                            {"go.mod", "module m"},
                            {"m.go", ""},
                            {"build/a/a.go", "package main"},
                            {"build/b/b.go", "package b"},
                            {"hack/c/c.go", "package main"}});
    EXPECT_THAT(found.roles(), ElementsAre("m shipped", "m/build/a shipped", "m/build/b tool?", "m/hack/c tool?"));
}

TEST(Roles, AndroidsTestPluginMakesATestProject) {
    const Discovered found({{"settings.gradle", "rootProject.name = 'a'\ninclude 'b', 'c'"},
                            {"build.gradle", "plugins {\n  id 'com.android.test' apply false\n}"},
                            {"src/main/java/A.java", ""},
                            {"b/build.gradle", "plugins {\n  id 'com.android.test'\n}"},
                            {"b/src/main/java/B.java", ""},
                            {"c/build.gradle.kts", "plugins {\n  alias(libs.plugins.android.test)\n}"},
                            {"c/src/main/java/C.java", ""}});
    EXPECT_THAT(found.roles(), ElementsAre("a shipped", "b test", "c test"));
}

TEST(Roles, ARepositoryThatIsItselfATemplateShips) {
    EXPECT_EQ(decision_on("src/Web", {}, {{".template.config/template.json", "{}"}}), "shipped default");
    EXPECT_EQ(decision_on("src/New", {}, {{"src/New/.template.config/template.json", "{}"}}), "sample manifest");
}

TEST(Roles, ALintersSettingsAreAToolEvenAsADependency) {
    const std::string user = R"("dependencies": {"eslint-config": "*"})";
    EXPECT_THAT(
        npm_roles({{"eslint-config", R"("private": true)"}, {"web", user}}, {{"p/eslint-config/a.test.js", ""}}),
        Contains("eslint-config tool?"));
    EXPECT_THAT(npm_roles({{"eslint-config", R"("files": ["*"])"}}), Contains("eslint-config shipped"));
    EXPECT_THAT(npm_roles({{"eslint-config", R"("bin": "index.js")"}}), Contains("eslint-config shipped"));
    EXPECT_THAT(Discovered({{"go.mod", "module m"}, {"a.go", ""}, {"eslint/a.go", ""}}).roles(),
                Contains("m/eslint shipped"));
}

TEST(Roles, ADevelopmentDependencyIsAHelperIfItIsAPrivateLibraryWithNoTests) {
    const std::pair<std::string, std::string> user{"web", R"("devDependencies": {"kit": "*"})"};
    const std::string library = R"("private": true, "main": "index.js")";
    EXPECT_THAT(npm_roles({user, {"kit", library + R"(, "dependencies": {"pad": "*"})"}, {"pad", library}}),
                ElementsAre("kit test?", "pad test?", "web shipped"));
    EXPECT_THAT(npm_roles({user, {"kit", library}}, {{"p/kit/a.test.js", ""}}), Contains("kit shipped"));
    EXPECT_THAT(npm_roles({user, {"kit", library}}, {{"p/kit/a/test/b.js", ""}}), Contains("kit test?"));
    EXPECT_THAT(npm_roles({user, {"kit", R"("main": "index.js")"}}), Contains("kit shipped"));
    EXPECT_THAT(npm_roles({user, {"kit", R"("private": true)"}}), Contains("kit shipped"));
}

TEST(Roles, AServiceShipsThoughItsClientsTakeOnlyItsTypes) {
    const std::pair<std::string, std::string> user{"web", R"("devDependencies": {"api": "*"})"};
    const std::string library = R"("private": true, "main": "index.js")";
    for (const std::string script : {"dev", "start:prod", "serve", "deploy"}) {
        EXPECT_THAT(npm_roles({user, {"api", fmt::format(R"({}, "scripts": {{"{}": "a"}})", library, script)}}),
                    Contains("api shipped"))
            << script;
    }
    EXPECT_THAT(npm_roles({user, {"api", library}}, {{"p/api/Dockerfile", "FROM node"}}), Contains("api shipped"));
    EXPECT_THAT(npm_roles({user, {"api", library + R"(, "scripts": {"build": "tsc"})"}}, {{"Dockerfile", "FROM node"}}),
                Contains("api test?"));
}

TEST(Roles, AnApplicationWithBrowserTestsShipsThoughItsBuildIsUnknown) {
    const std::string driver = R"("devDependencies": {"@playwright/test": "1"})";
    EXPECT_THAT(npm_roles({{"addon", driver + R"(, "scripts": {"build:firefox": "a"})"}}), Contains("addon shipped"));
    Bodies files{{"p/addon/src/a.js", ""}, {"p/addon/src/b.js", ""}, {"p/addon/src/c.js", ""}};
    EXPECT_THAT(npm_roles({{"addon", driver}}, files), Contains("addon shipped"));
    files["p/addon/a.spec.js"] = "";
    EXPECT_THAT(npm_roles({{"addon", driver}}, files), Contains("addon test?"));
}

TEST(Roles, AToolHasTestsIfATestProjectIsNamedAfterItsLastWord) {
    EXPECT_EQ(decision_on("tools/Shop.Differ", {{"tests/Differ.Tests.Unit", ""}}), "shipped default");
    EXPECT_EQ(decision_on("tools/Shop.Differ", {{"tests/Differ.Test", ""}}), "shipped default");
    EXPECT_EQ(decision_on("tools/ReleaseTool", {{"tests/Shop.Tool.TestHost", ""}}), "tool guess");
}

TEST(Roles, ABrowserOrLoadTestPackageHasNothingElseToBuild) {
    const std::string driver = R"("devDependencies": {"@playwright/test": "1"})";
    EXPECT_THAT(npm_roles({{"qa", driver}}), Contains("qa test?"));
    EXPECT_THAT(npm_roles({{"ui", R"("devDependencies": {"storybook": "9"})"}}), Contains("ui sample?"));
    EXPECT_THAT(npm_roles({{"qa", driver + R"(, "scripts": {"build": "a"})"}}), Contains("qa shipped"));
    EXPECT_THAT(npm_roles({{"qa", driver + R"(, "scripts": {"dev": "vite"}, "dependencies": {"vue": "3"})"}}),
                Contains("qa shipped"));
    const std::string load = R"("main": "index.js", "devDependencies": {"@types/k6": "1"})";
    EXPECT_THAT(npm_roles({{"load", load}}, {{"p/load/index.js", "import http from 'k6/http'"}}),
                Contains("load test?"));
    EXPECT_THAT(npm_roles({{"load", load}}, {{"p/load/perf/a.js", "import http from 'k6/http'"}}),
                Contains("load shipped"));
}

TEST(Roles, AGoProgramThatGeneratesItsParentsCodeIsATool) {
    const Discovered found({{"go.mod", "module m"},
                            {"a.go", "package a\n//go:generate go run ./cmd/shop\n"},
                            {"cmd/shop/a.go", ""},
                            {"tax/a.go", "package tax\n//go:generate go run ./rates -o a.go\n"},
                            {"tax/b.go", "package tax\n//go:generate -command fetch go run ./fetch\n"},
                            {"tax/fetch/a.go", ""},
                            {"tax/rates/a.go", ""}});
    EXPECT_THAT(found.roles(), ElementsAre("m shipped", "m/cmd/shop shipped", "m/tax shipped", "m/tax/fetch tool?",
                                           "m/tax/rates tool?"));
}

TEST(Roles, AProgramThatALibrarysBuildRunsIsAToolUnlessItIsTestedOrPublished) {
    const std::string runs =
        R"(<Target Name='A'><Exec Command='dotnet run -c Release --project "..\Gen\Gen.csproj" b'/></Target>)";
    EXPECT_EQ(decision_on("src/Gen", {{"src/Gen", program}, {"src/Cart", runs}}), "tool guess");
    EXPECT_EQ(decision_on("src/Gen", {{"src/Gen", program}, {"src/Web", program + runs}}), "shipped default");
    EXPECT_EQ(decision_on("src/Gen", {{"src/Gen", program + packed}, {"src/Cart", runs}}), "shipped manifest");
    EXPECT_EQ(
        decision_on("src/Gen", {{"src/Gen", program}, {"src/Cart", runs}, {"tests/All", uses_project("src/Gen")}}),
        "shipped default");
    EXPECT_EQ(decision_on("src/Gen", {{"src/Gen", program}, {"src/Cart", runs}, {"src/Tax/Gen", program}}),
              "shipped default");
}

TEST(Roles, AProjectWithAHarnessIsABenchmarkIfMuchOfItsCodeIs) {
    const Bodies timer{{"src/Timer", program + uses_package("BenchmarkDotNet")}};
    const std::string marked = "class B {\n    [Benchmark(Baseline = true)]\n    public void Sum() {}\n}";
    EXPECT_EQ(decision_on("src/Timer", timer, {{"src/Timer/B.cs", marked}}), "benchmark guess");
    EXPECT_EQ(decision_on("src/Timer", timer, {{"src/Timer/B.cs", marked}, {"src/Timer/C.cs", ""}}), "shipped default");
    EXPECT_EQ(decision_on("src/Timer", timer, {{"src/Timer/B.cs", "/*\n" + marked + "*/"}}), "shipped default");
    EXPECT_EQ(decision_on("src/Timer", {}, {{"src/Timer/A.cs", marked}}), "shipped default");
}

TEST(Roles, AProgramNamedForDocumentationIsASiteIfItHoldsManyPages) {
    const auto with = [](const std::string& folder, const std::string& body, int pages, int sources = 0) {
        Bodies files;
        for (int i = 0; i < pages + sources; ++i) {
            files[fmt::format("{}/{}.{}", folder, i, i < pages ? "md" : "cs")] = "";
        }
        return decision_on(folder, {{folder, body}}, files);
    };
    EXPECT_EQ(with("src/Shop.Docs", program, 5, 8), "sample guess");
    EXPECT_EQ(with("src/Shop.Docs", program, 5, 9), "shipped default");
    EXPECT_EQ(with("src/Shop.Docs", program, 4), "shipped default");
    EXPECT_EQ(with("src/Shop.Docs", "", 5), "shipped default");
    EXPECT_EQ(with("src/Shop.Website", program, 5), "shipped default");
}

TEST(Roles, BuildPluginsOfMavenGradleAndCargoAreTools) {
    const auto pom = [](const std::string& name, const std::string& more) {
        return "<project><groupId>g</groupId><artifactId>" + name + "</artifactId>" + more + "</project>";
    };
    const Discovered found(
        {{"a/pom.xml",
          pom("a",
              "<build><plugins><plugin><groupId>g</groupId><artifactId>b</artifactId></plugin></plugins></build>")},
         {"a/src/main/java/A.java", ""},
         {"b/pom.xml", pom("b", "")},
         {"b/src/main/java/B.java", ""},
         {"c/Cargo.toml", "[package]\nname = 'c'\n[build-dependencies]\nd = { path = '../d' }"},
         {"c/src/lib.rs", ""},
         {"d/Cargo.toml", "[package]\nname = 'd'"},
         {"d/src/lib.rs", ""},
         {"settings.gradle", "include 'e', 'f'"},
         {"e/build.gradle", "dependencies { annotationProcessor project(':f') }"},
         {"e/src/main/java/E.java", ""},
         {"f/src/main/java/F.java", ""},
         {"rules/settings.gradle", ""},
         {"rules/build.gradle.kts", "plugins { `kotlin-dsl` }"},
         {"rules/src/main/kotlin/R.kt", ""}});
    EXPECT_THAT(found.roles(), ElementsAre("a shipped", "b tool?", "c shipped", "d tool?", "e shipped", "f tool?",
                                           "root none", "rules tool"));
}

TEST(Roles, AGradlePluginThatIsPublishedShipsThoughTheBuildIncludesIt) {
    const Discovered found({{"settings.gradle", "pluginManagement { includeBuild 'plugin' }"},
                            {"plugin/settings.gradle", ""},
                            {"plugin/build.gradle", "plugins { id 'java-gradle-plugin'\nid 'maven-publish' }"},
                            {"plugin/src/main/java/A.java", ""}});
    EXPECT_THAT(found.roles(), ElementsAre("plugin shipped"));
}

TEST(Roles, AProjectAtTheRootIsNoSiteButMayBeATest) {
    Bodies files{{"Docs.csproj", csproj(program)}, {"src/Web/Web.csproj", csproj(program)}, {"src/Web/A.cs", ""}};
    for (const char* page : {"a.md", "b.md", "c.md", "d.md", "e.md"}) {
        files[page] = "";
    }
    files["Shop.Tests.csproj"] = csproj();
    EXPECT_THAT(Discovered(files).roles(), ElementsAre("Docs shipped", "Shop.Tests test?", "Web shipped"));
    files.erase("Docs.csproj");
    EXPECT_THAT(Discovered(files).roles(), Contains("Shop.Tests test?"));
}

TEST(Roles, PackingWeakensNothingThatAManifestSays) {
    EXPECT_EQ(decision_on("src/Host", {{"src/Host", aspire_host + packed}}), "tool manifest");
    EXPECT_EQ(decision_on("src/New", {{"src/New", packed}}, {{"src/New/.template.config/template.json", "{}"}}),
              "sample manifest");
}

TEST(Roles, ALibraryWithARunnerOrWithAnotherNameExtendsNoFramework) {
    EXPECT_EQ(decision_on("src/Shop.TUnit", {{"src/Shop.TUnit", uses_package("TUnit")}}), "test guess");
    EXPECT_EQ(decision_on("src/Kit", {{"src/Kit", uses_package("xunit.core")}}), "test guess");
}

TEST(Roles, ATestProjectsOwnFlagIsItsReasonBeforeItsPackages) {
    const Discovered found(
        {{"A.Tests/A.Tests.csproj",
          csproj("<PropertyGroup><IsTestProject>true</IsTestProject></PropertyGroup>" + uses_package("xunit"))},
         {"A.Tests/A.cs", ""},
         {"Web/Web.csproj", csproj()},
         {"Web/A.cs", ""}});
    EXPECT_THAT(found["A.Tests"].reason, ::testing::StartsWith("IsTestProject"));
}

TEST(Roles, StoriesBearOutThatAPackageOnlyShowsComponents) {
    EXPECT_THAT(
        npm_roles({{"ui", R"("devDependencies": {"storybook": "9"})"}},
                  {{"p/ui/src/a.js", ""}, {"p/ui/src/b.js", ""}, {"p/ui/src/c.js", ""}, {"p/ui/src/a.stories.js", ""}}),
        Contains("ui sample?"));
}

TEST(Roles, AnEntryThatImportsADriverCountsOnlyWithADependencyOnOne) {
    EXPECT_THAT(npm_roles({{"load", R"("main": "index.js", "dependencies": {"pad": "1"})"}},
                          {{"p/load/index.js", "import 'k6/http'"}}),
                Contains("load shipped"));
}

TEST(Roles, AWordForASampleOutweighsOneForSettings) {
    EXPECT_THAT(npm_roles({{"eslint-demo", R"("private": true)"}}), Contains("eslint-demo sample?"));
}

TEST(Roles, OnlyATestLibraryThatAPackageNeedsAtRunTimeMakesItAHelper) {
    const auto roles_with = [](const std::string& dependencies) {
        return npm_roles(
            {{"web", R"("devDependencies": {"kit": "*"})"}, {"kit", R"("main": "index.js", )" + dependencies}});
    };
    EXPECT_THAT(roles_with(R"("dependencies": {"vitest": "1"})"), Contains("kit test?"));
    EXPECT_THAT(roles_with(R"("devDependencies": {"vitest": "1"})"), Contains("kit shipped"));
    EXPECT_THAT(roles_with(R"("dependencies": {"pad": "1"})"), Contains("kit shipped"));
}

}  // namespace covscope::testing
