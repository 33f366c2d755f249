#include <gmock/gmock.h>

#include "unit/shipping/decided.hpp"

namespace covscope::testing {
namespace {

/// Puts the component in a repository beside a shipped library of the same build system. Returns the component's role
/// and the basis for that role.
std::string beside_product(const Component& component, const FileTexts& texts = {}) {
    return Decided({component, library_in("web", "web", {"web/web.c"}, component.system)}, texts).of(component.name);
}

std::string of_target(const std::string& folder, const Strings& sources, const FileTexts& texts = {}) {
    Component target = library_in(folder, "kit", sources);
    target.facts.own_sources = sources;
    return beside_product(target, texts);
}

Component withheld(Component library) {
    library.facts.publishing = Publishing::withheld;
    return library;
}

Component published(Component library) {
    library.facts.publishing = Publishing::published;
    return library;
}

Component claimed(Component component, Role role, Basis basis) {
    component.facts.claims.push_back({role, basis, "says so"});
    return component;
}

const FileTexts other_code{{"a.rs", ""}, {"b.rs", ""}, {"c.rs", ""}};

}  // namespace

TEST(Claims, ATargetIsExemptAsItsLeastExemptSourceIs) {
    EXPECT_EQ(of_target("", {"tests/a.c"}), "test convention");
    EXPECT_EQ(of_target("", {"a_test.c"}), "test guess");
    EXPECT_EQ(of_target("", {"src/b.c", "tests/a.c"}), "shipped default");
    EXPECT_EQ(of_target("", {"a/examples/b.c", "tests/a.c"}), "sample guess");
    EXPECT_EQ(of_target("", {"tests/a.c", "z/examples/b.c"}), "sample guess");
    EXPECT_EQ(of_target("", {"benches/a.c", "tests/a.c"}), "benchmark convention");
    EXPECT_EQ(of_target("", {"a/generated/a.c"}), "shipped default");
}

TEST(Claims, ATargetsOwnFolderCalledVendorIsOnlyItsName) {
    EXPECT_EQ(of_target("apps/vendor", {"apps/vendor/a.c"}), "shipped default");
    EXPECT_EQ(of_target("", {"apps/vendor/a.c"}), "none guess");
    EXPECT_EQ(of_target("apps/vendor", {"apps/vendor/a.c"}, {{"apps/vendor/LICENSE", ""}}), "none convention");
}

TEST(Claims, ASubprojectIsACopyByAGuessUnlessItHasItsOwnLicence) {
    Component zip = library_in("subprojects/zip", "zip", {"subprojects/zip/a.c"}, BuildSystem::meson);
    zip.facts.subproject = "subprojects/zip";
    EXPECT_EQ(beside_product(zip), "none guess");
    EXPECT_EQ(beside_product(zip, {{"subprojects/zip/COPYING", ""}}), "none convention");
}

TEST(Claims, ATestFolderHoldsForSourcesElsewhereAndACopyrightOnlyBacksAGuessOfACopy) {
    const std::string theirs = "// Copyright 2001 Zip Makers\n";
    EXPECT_EQ(beside_product(library_in("tests/kit", "kit", {"src/a.c"})), "test convention");
    EXPECT_EQ(
        beside_product(library_in("a/snippets/kit", "kit", {"a/snippets/kit/a.c"}), {{"a/snippets/kit/a.c", theirs}}),
        "sample guess");
    EXPECT_EQ(Decided({library_in("third_party/zip", "zip", {"third_party/zip/a.c"})},
                      {{"third_party/zip/a.c", theirs}})["zip"]
                  .reason,
              "in the vendored folder 'third_party'");
}

TEST(Claims, WhatSeemsToBeATestIsOneIfTheBuildsRunnerStartsIt) {
    const auto when_run = [](const std::string& name, BuildSystem system) {
        Component target = library_in("kit", name, {"kit/a.c"}, system);
        target.facts.has_tests = true;
        return beside_product(target);
    };
    EXPECT_EQ(when_run("kit_test", BuildSystem::cmake), "test manifest");
    EXPECT_EQ(when_run("kit_test", BuildSystem::cargo), "test guess");
    EXPECT_EQ(when_run("kit_demo", BuildSystem::cmake), "sample guess");
    EXPECT_EQ(when_run("kit", BuildSystem::cmake), "shipped default");
    EXPECT_EQ(beside_product(library_in("kit", "kit_test", {"kit/a.c"})), "test guess");
}

TEST(Claims, TheWordsOfTheProjectOrElseOfItsFirstTargetSayNothing) {
    const Component ui = library_in("ui", "bench_ui", {"ui/a.c"});
    Component app = library_in("", "app", {"a.c"});
    app.facts.product_name = "load-bench";
    EXPECT_EQ(Decided({app, ui}).of("bench_ui"), "shipped default");
    EXPECT_EQ(Decided({library_in("", "a_bench", {"a.c"}), library_in("", "zip", {"z.c"}), ui}).of("bench_ui"),
              "shipped default");
}

TEST(Claims, AStemThatComponentsShareSparesTheirFoldersButALonePackageHasNone) {
    EXPECT_EQ(Decided({library_in("demo_a", "demo_a", {"demo_a/a.c"}), library_in("demo_b", "demo_b", {"demo_b/a.c"})},
                      other_code)
                  .of("demo_a"),
              "shipped default");
    EXPECT_EQ(Decided({library_in("demo_app", "demo", {"demo_app/a.c"})}, other_code).of("demo"), "sample guess");
}

TEST(Claims, AnInnerFolderSpeaksOnlyOfAWholeProjectInIt) {
    Component package = library_in("src/snippets", "kit", {"src/snippets/a.go"}, BuildSystem::go);
    package.manifest = "go.mod";
    EXPECT_EQ(beside_product(package), "shipped default");
}

TEST(Claims, WithNoHarnessMostFilesMustBeNamedAsBenchmarks) {
    EXPECT_EQ(beside_product(library_in("kit", "kit", {"kit/SumBenchmark.kt"})), "benchmark guess");
    EXPECT_EQ(beside_product(library_in("kit", "kit", {"kit/A.kt", "kit/SumBenchmark.kt"})), "shipped default");
}

TEST(Claims, PublishedSettingsAreADependencyLikeAnyOther) {
    const Component settings = published(library_in("a", "eslint-config", {"a/a.js"}, BuildSystem::npm));
    EXPECT_EQ(Decided({settings, using_one(library_in("web", "web", {"web/a.js"}, BuildSystem::npm), settings)})["web"]
                  .references,
              Strings{settings.key()});
}

TEST(Claims, OnlyADotnetProjectThatCannotBeEvaluatedLosesAToolsExemption) {
    Component tool = library_in("tools/job", "job", {"tools/job/a.c"});
    tool.incomplete = "something is unknown";
    EXPECT_EQ(beside_product(tool), "tool guess");
}

TEST(Claims, ASuiteMustRunUnlessMoreThanAGuessSetsItApart) {
    const auto runs = [](Role role, Basis basis) {
        Component suite = claimed(library_in("kit", "kit", {"kit/a.rs"}, BuildSystem::cargo), role, basis);
        suite.runs_tests = true;
        return Decided({suite})["kit"].runs_tests;
    };
    EXPECT_FALSE(runs(Role::sample, Basis::convention));
    EXPECT_TRUE(runs(Role::sample, Basis::guess));
    EXPECT_TRUE(runs(Role::sample, Basis::configured));
    EXPECT_TRUE(runs(Role::tool, Basis::convention));
    EXPECT_TRUE(runs(Role::shipped, Basis::manifest));
}

TEST(Claims, ARunnerUnderAnUnknownConditionLeavesOnlyAProductInDoubt) {
    const auto decided = [](const std::string& folder, Dependency::Kind kind, const std::string& incomplete = "") {
        Component project = library_in(folder, "kit", {folder + "/A.cs"}, BuildSystem::msbuild);
        project.facts.packages = {{"xunit", kind}};
        project.incomplete = incomplete;
        return Decided({project})["kit"];
    };
    EXPECT_NE(decided("kit", Dependency::Kind::doubtful).incomplete, "");
    EXPECT_EQ(decided("kit", Dependency::Kind::doubtful, "an import is missing").incomplete, "an import is missing");
    EXPECT_EQ(decided("tests/kit", Dependency::Kind::doubtful).incomplete, "");
    EXPECT_FALSE(decided("tests/kit", Dependency::Kind::doubtful).runs_tests);
    EXPECT_FALSE(decided("kit", Dependency::Kind::development).runs_tests);
}

TEST(Claims, ATestsNameCountsForAComponentOnlyWhereThatIsTheCustom) {
    const auto has_tests = [](const std::string& name, BuildSystem system) {
        return Decided({library_in("kit", name, {"kit/a.c"}, system),
                        library_in("tests/a", "differ_tests", {"tests/a/a.c"}, system)})[name]
            .has_tests;
    };
    EXPECT_TRUE(has_tests("differ", BuildSystem::cmake));
    EXPECT_FALSE(has_tests("differ", BuildSystem::go));
    EXPECT_FALSE(has_tests("shop_differ", BuildSystem::cmake));
    EXPECT_FALSE(Decided({library_in("tests/a", "a", {"tests/a/a.c"})})["a"].has_tests);
}

TEST(Claims, ANamesakeInASampleFolderIsMeantOnlyIfItIsOfTheWorkspace) {
    Component kit = library_in("samples/kit", "kit", {"samples/kit/a.c"});
    const Component web = using_one(library_in("web", "web", {"web/a.c"}), kit, Dependency::Kind::namesake);
    EXPECT_EQ(Decided({kit, web}).of("kit"), "sample convention");
    kit.facts.is_workspace_member = true;
    EXPECT_EQ(Decided({kit, web}).of("kit"), "shipped manifest");
}

TEST(Claims, OnlyADotnetPackageCarriesItsPluginsAndNothingElse) {
    const auto references = [](BuildSystem system, Dependency::Kind kind) {
        const Component plugin = library_in("gen", "gen", {"gen/a.c"}, system);
        return Decided(
                   {plugin, using_one(published(library_in("web", "web", {"web/a.c"}, system)), plugin, kind)})["web"]
            .references.size();
    };
    EXPECT_EQ(references(BuildSystem::msbuild, Dependency::Kind::build), 1);
    EXPECT_EQ(references(BuildSystem::msbuild, Dependency::Kind::development), 0);
    EXPECT_EQ(references(BuildSystem::cargo, Dependency::Kind::build), 0);
}

TEST(Claims, WhatTestsReachIsNoPluginAndWhatOnlyTheBuildUsesIsNoTestHelper) {
    const Component deep = library_in("deep", "deep", {"deep/a.c"});
    const Component checks = claimed(library_in("checks", "checks", {"checks/a.c"}), Role::test, Basis::manifest);
    const Component cart =
        using_one(claimed(library_in("cart", "cart", {"cart/a.c"}), Role::sample, Basis::guess), deep);
    EXPECT_EQ(Decided({deep, cart, using_one(checks, cart)}).of("deep"), "shipped default");
    const Component plugin = library_in("gen", "fake_gen", {"gen/a.c"});
    EXPECT_EQ(Decided({plugin, using_one(deep, plugin, Dependency::Kind::build)}).of("fake_gen"), "tool guess");
}

TEST(Claims, AGuessSparesTheOnlyCodeThatCouldBeTheProduct) {
    const Component cli = library_in("cli", "bench_cli", {"cli/a.c"});
    const Component checks = library_in("tests/a", "checks", {"tests/a/a.c", "tests/a/b.c"});
    EXPECT_EQ(Decided({cli, checks}).of("bench_cli"), "shipped guess");
    EXPECT_EQ(Decided({cli, library_in("all", "all", {})}).of("bench_cli"), "shipped guess");
    EXPECT_EQ(Decided({library_in("tools/job", "job", {"tools/job/a.c"})}).of("job"), "tool guess");
}

TEST(Claims, OnlyAPlainUnpackedLibraryIsTheShadowOfOneThatShips) {
    const Component packed_one = published(library_in("a", "a", {"src/a.c"}));
    const Component twin = withheld(library_in("b", "b", {"src/a.c"}));
    EXPECT_EQ(Decided({packed_one, twin}).of("b"), "shadow manifest");
    EXPECT_EQ(Decided({packed_one, claimed(twin, Role::shipped, Basis::manifest)}).of("b"), "shipped manifest");
    EXPECT_EQ(Decided({claimed(packed_one, Role::test, Basis::manifest), twin}).of("b"), "shipped default");
    Component other = twin;
    other.facts.has_unknown_sources = true;
    EXPECT_EQ(Decided({packed_one, other}).of("b"), "shipped default");
    other = twin;
    other.facts.shape = Shape::program;
    EXPECT_EQ(Decided({packed_one, other}).of("b"), "shipped default");
}

TEST(Claims, AComponentWithNoSourceLosesAnyRoleThatIsOnlyAssumed) {
    Component empty = library_in("kit", "kit", {});
    EXPECT_EQ(beside_product(claimed(empty, Role::sample, Basis::guess)), "none manifest");
    EXPECT_EQ(beside_product(claimed(empty, Role::shipped, Basis::configured)), "shipped configured");
    empty.incomplete = "something is unknown";
    EXPECT_EQ(beside_product(empty), "none manifest");
    empty.facts.has_tests = true;
    EXPECT_EQ(beside_product(empty), "test manifest");
}

TEST(Claims, MarkupWithCodeIsEnoughToBeRequiredAndAResourceIsNot) {
    Component pages = library_in("web", "web", {}, BuildSystem::msbuild);
    pages.assets = {"web/A.razor", "web/A.resx"};
    Decided found({pages}, {{"web/A.razor", "@code {\n    void Up() { n++; }\n}\n"}});
    EXPECT_TRUE(found["web"].required);
    EXPECT_FALSE(found.policy.needs_measuring(found["web"], "web/A.resx"));
    EXPECT_TRUE(Decided({library_in("kit", "kit", {"kit/ops.def"})})["kit"].required);
}

TEST(Claims, AComponentsRoleBearsOutOnlyTheGuessesOnItsFiles) {
    Component sample = library_in("samples/kit", "kit", {"samples/kit/a.c"});
    sample.facts.candidates = {{.path = "samples/kit/b.c", .claim = Claim{Role::test, Basis::guess}},
                               {.path = "samples/kit/c.c", .claim = Claim{Role::test, Basis::manifest}}};
    Decided found({sample});
    EXPECT_EQ(found["kit"].file_roles.at("samples/kit/b.c").basis, Basis::convention);
    EXPECT_EQ(found["kit"].file_roles.at("samples/kit/c.c").basis, Basis::manifest);
}

TEST(Claims, ARemarkIsAddedToTheReasonOfWhatShips) {
    const auto reason_of = [](Role role, const std::string& remark) {
        Component kit = claimed(library_in("kit", "kit", {"kit/a.c"}), role, Basis::manifest);
        kit.facts.remark = remark;
        const Component web = using_one(library_in("web", "web", {"web/a.c"}), kit);
        return (role == Role::shipped ? Decided({kit, web}) : Decided({kit}))["kit"].reason;
    };
    EXPECT_EQ(reason_of(Role::shipped, "in no solution"), "says so; in no solution");
    EXPECT_EQ(reason_of(Role::shipped, ""), "says so");
    EXPECT_EQ(reason_of(Role::test, "in no solution"), "says so");
}

}  // namespace covscope::testing
