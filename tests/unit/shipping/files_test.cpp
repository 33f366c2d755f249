#include <gmock/gmock.h>

#include "unit/shipping/decided.hpp"

namespace covscope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

const FileTexts mostly_python{{"a.py", ""}, {"b.py", ""}, {"c.py", ""}, {"d.py", ""}};

Component package_of(std::vector<Candidate> candidates) {
    Component package = library_in("", "shop", {}, BuildSystem::npm);
    package.facts.candidates = std::move(candidates);
    return package;
}

Strings sources_among(std::vector<Candidate> candidates, const FileTexts& texts = {}) {
    return Decided({package_of(std::move(candidates))}, texts)["shop"].sources;
}

Candidate entry_at(const std::string& path, const std::string& named_in = "package.json") {
    return {.path = path, .claim = Claim{Role::shipped, Basis::manifest, "an entry", {named_in}}};
}

const Candidate loose_script{"run.js", Listing::possible};

}  // namespace

TEST(Candidates, BesideAnotherLanguageOnlyAnEntryOrAPackedFileMakesAProduct) {
    const Candidate packed_test{
        .path = "lib/a.js", .listing = Listing::packed, .claim = Claim{Role::test, Basis::manifest}};
    EXPECT_THAT(sources_among({loose_script, packed_test}, mostly_python), IsEmpty());
    EXPECT_THAT(sources_among({loose_script, {"lib/a.js", Listing::packed}}, mostly_python),
                ElementsAre("lib/a.js", "run.js"));
    EXPECT_THAT(sources_among({loose_script, entry_at("main.js")}, mostly_python), ElementsAre("main.js", "run.js"));
}

TEST(Candidates, APackageWhoseOnlyEntryIsADemoShipsOnlyIfSomethingElseShowsAProduct) {
    const Candidate demo = entry_at("demo/main.js");
    EXPECT_THAT(sources_among({demo, {"lib/a.js"}}, mostly_python), IsEmpty());
    EXPECT_THAT(sources_among({demo, {"lib/a.js", Listing::packed}}, mostly_python), ElementsAre("lib/a.js"));
    EXPECT_THAT(sources_among({demo, {"lib/a.js"}}), ElementsAre("lib/a.js"));
}

TEST(Candidates, TheMainLanguageIsToldByCodeAndInSrcOnlyIfThatHoldsSomeOfTheirs) {
    EXPECT_THAT(sources_among({loose_script}, {{"a.md", ""}, {"b.md", ""}}), ElementsAre("run.js"));
    EXPECT_THAT(sources_among({loose_script, {"src/a.test.js"}}, {{"src/a.py", ""}}), ElementsAre("run.js"));
}

TEST(Candidates, AnEntryThatABuildScriptNamesShips) {
    EXPECT_THAT(sources_among({entry_at("scripts/main.js", "scripts/webpack.js")}), ElementsAre("scripts/main.js"));
}

TEST(Candidates, NoNameCountsInWhatAJvmBuildCompiles) {
    const std::string path = "code/__tests__/A.java";
    EXPECT_THAT(sources_among({{.path = path, .listing = Listing::packed, .source_set = "main"}}), ElementsAre(path));
    EXPECT_THAT(sources_among({{.path = path, .source_set = "main"}}), IsEmpty());
}

TEST(Candidates, AHeadersNameIsNoTestLibrary) {
    EXPECT_THAT(sources_among({{"a.c"}}, {{"a.c", "#include \"junit.h\"\n"}}), ElementsAre("a.c"));
}

TEST(Candidates, OnlyScriptsAreLoadedForLyingInAFrameworksFolder) {
    Decided found(
        {package_of({{.path = "app/a.js", .condition = {"unnamed"}}, {.path = "app/a.py", .condition = {"unnamed"}}})});
    EXPECT_THAT(found["shop"].conditional, ElementsAre(::testing::Key("app/a.py")));
}

TEST(Candidates, ABundlerBuildsNoScriptThatAManifestRulesOut) {
    Component package =
        package_of({{"scripts/a.js"}, {.path = "scripts/b.js", .claim = Claim{Role::none, Basis::manifest}}});
    package.facts.is_bundled = true;
    EXPECT_THAT(Decided({package})["shop"].sources, ElementsAre("scripts/a.js"));
}

TEST(Exempting, TheStrongestClaimOfAnyComponentHoldsAndOneThatShipsExemptsNothing) {
    const auto with_claim = [](const std::string& name, Role role, Basis basis) {
        Component one = library_in(name, name, {name + "/a.c"});
        one.facts.candidates = {{.path = "b.c", .claim = Claim{role, basis}}};
        return one;
    };
    for (const auto& [strong, weak] : {std::pair{"a", "b"}, {"b", "a"}}) {
        Decided found({with_claim(strong, Role::test, Basis::manifest), with_claim(weak, Role::sample, Basis::guess)});
        EXPECT_EQ(found.policy.exemption_of("b.c").value().role, Role::test);
    }
    EXPECT_FALSE(Decided({with_claim("a", Role::shipped, Basis::manifest)}).policy.exemption_of("b.c"));
}

TEST(Exempting, AFolderOfToolsIsCertainOnlyForShellScriptsAndACopyNeedsNoHeader) {
    Decided found({library_in("", "shop", {"third_party/a.c"})}, {{"tools/a.sh", ""}, {"tools/a.c", ""}});
    EXPECT_EQ(found.policy.exemption_of("tools/a.sh").value().basis, Basis::convention);
    EXPECT_EQ(found.policy.exemption_of("tools/a.c").value().basis, Basis::guess);
    EXPECT_TRUE(found.policy.foreign_origin(found["shop"], "third_party/a.c"));
}

TEST(Exempting, ADistFolderHoldsACopyOnlyOfAPackageRightAboveIt) {
    EXPECT_TRUE(shipping::copy_finder(tree_of({{"web/package.json", ""}}))("web/dist/package.json"));
    EXPECT_FALSE(shipping::copy_finder(tree_of({}))("web/dist/package.json"));
}

TEST(Exempting, ASampleAtTheRootHidesNoGap) {
    Component root = library_in("", "shop", {"a.c"});
    root.facts.claims = {{Role::sample, Basis::configured}};
    EXPECT_EQ(Decided(Discovery{{root}, {{{"native/CMakeLists.txt"}, {}}}}).policy.discovery().gaps.size(), 1);
}

TEST(Exempting, TheFilesOfABrokenPackageLeaveOnlyThePackagesAroundIt) {
    const auto keeps_file = [](const std::string& broken, const std::string& folder, BuildSystem system) {
        Discovery found{{library_in(folder, "kit", {"a.c", "inner/b.c"}, system)}};
        found.broken.emplace(broken, Error({broken}, "cut short"));
        return Decided(found)["kit"].compiles("inner/b.c");
    };
    EXPECT_FALSE(keeps_file("inner/package.json", "", BuildSystem::npm));
    EXPECT_TRUE(keeps_file("inner/package.json", "", BuildSystem::cmake));
    EXPECT_TRUE(keeps_file("inner/package.json", "other", BuildSystem::npm));
    EXPECT_TRUE(keeps_file("package.json", "", BuildSystem::cargo));
}

TEST(Declaring, SourcesMayBeAFileWithBracketsOrOfAnyExtension) {
    Decided found(
        Discovery{}, {{"app/[id].ts", ""}, {"ops/a.def", ""}},
        {{.name = "a", .sources = Strings{"app/[id].ts", "ops/*.def"}, .where = {"covscope.toml", 1}},
         {.name = "b", .manifest = "ops/Makefile", .sources = Strings{"ops/a.def"}, .where = {"covscope.toml", 5}}});
    EXPECT_THAT(found["a"].sources, ElementsAre("app/[id].ts", "ops/a.def"));
    EXPECT_EQ(found["a"].manifest, "covscope.toml");
    EXPECT_EQ(found["b"].manifest, "ops/Makefile");
}

TEST(Declaring, AListOfSourcesLeavesOutAnEntryAndItsImportsButKeepsOtherRoles) {
    Decided found(
        {package_of({entry_at("main.js"), {"a.js"}, {.path = "b.js", .claim = Claim{Role::test, Basis::manifest}}})},
        {{"a.js", "import './main'"}}, {{.name = "shop", .sources = Strings{"a.js"}}});
    EXPECT_THAT(found["shop"].sources, ElementsAre("a.js"));
    EXPECT_THAT(found["shop"].left_out, ElementsAre(::testing::Key("main.js")));
    EXPECT_THAT(found["shop"].file_roles, ElementsAre(::testing::Key("b.js")));
}

TEST(Declaring, OnlyWhatIsExcludedGetsThatRole) {
    Decided found({library_in("", "shop", {"a.c", "b.c"})}, {}, {{.name = "shop", .exclude = {"b.c"}}});
    EXPECT_THAT(found["shop"].file_roles, ElementsAre(::testing::Key("b.c")));
}

TEST(Declaring, ARolesReasonSaysWhereItWasSet) {
    const auto reason_of = [](const std::string& reason, const Location& where) {
        return Decided({library_in("", "shop", {"a.c"})}, {},
                       {{.name = "shop", .role = Role::tool, .reason = reason, .where = where}})["shop"]
            .reason;
    };
    EXPECT_EQ(reason_of("ours", {"covscope.toml", 2}), "ours; set in covscope.toml:2");
    EXPECT_EQ(reason_of("", {"covscope.toml", 2}), "set in covscope.toml:2");
    EXPECT_EQ(reason_of("it is in shop.zip", {}), "it is in shop.zip");
}

TEST(Declaring, ANameOrManifestThatFitsNothingIsAnErrorWithTheNearestOne) {
    Decided found({library_in("cart", "basket", {"a.c"})}, {},
                  {{.name = "baskit"}, {.manifest = "cart/manifezt", .sources = Strings{"a.c"}}});
    EXPECT_THAT(mapped(found.errors, [](const Error& error) { return error.what() + ("; " + error.fix); }),
                ElementsAre("no component has the name 'baskit'; did you mean 'basket'?",
                            "no component has the manifest 'cart/manifezt'; did you mean 'cart/manifest'?"));
}

TEST(Including, TheFirstFolderThatHasTheHeaderOrItsTemplateWins) {
    Component kit = library_in("kit", "kit", {"kit/a.c"});
    kit.facts.import_folders = {"one", "two"};
    Decided found({kit}, {{"kit/a.c", "#include \"a.h\"\n#include \"b.h\"\n#include \"c.h\"\n"},
                          {"kit/__init__.py", ""},
                          {"kit/c.h", ""},
                          {"one/a.h", ""},
                          {"two/a.h", ""},
                          {"one/b.h.in", ""},
                          {"two/b.h", ""}});
    EXPECT_THAT(found["kit"].sources, ElementsAre("kit/a.c", "kit/c.h", "one/a.h", "one/b.h.in"));
    EXPECT_EQ(found["kit"].file_roles.at("one/a.h").reason, "included by kit/a.c");
}

TEST(Including, LiftsNoConditionOfTheBuild) {
    Component kit = library_in("kit", "kit", {"kit/a.c", "kit/win.h"});
    kit.conditional["kit/win.h"] = {"compiled only for Windows"};
    EXPECT_EQ(Decided({kit}, {{"kit/a.c", "#include \"win.h\"\n"}})["kit"].conditional.size(), 1);
}

TEST(Including, FromAFileOfNoLanguageShipsNoWholeComponent) {
    Decided found({library_in("kit", "kit", {"kit/a.inc"}), library_in("a", "a_test", {"a/hook.h"})},
                  {{"kit/a.inc", "#include \"../a/hook.h\"\n"}});
    EXPECT_EQ(found.of("a_test"), "test guess");
    EXPECT_TRUE(found["kit"].compiles("a/hook.h"));
}

TEST(Including, AFileGoesToTheHolderThatShipsThoughAnotherComesFirst) {
    Component second = library_in("b", "b", {"b/b.c"});
    second.facts.candidates = {{.path = "hook.h", .claim = Claim{Role::tool, Basis::guess}}};
    Decided found({library_in("a", "a_test", {"hook.h"}), second, library_in("c", "c", {"c/c.c"})},
                  {{"c/c.c", "#include \"../hook.h\"\n"}});
    EXPECT_TRUE(found["b"].compiles("hook.h"));
}

TEST(Importing, AMentionTakesNoFileOfAComponentThatAConventionExempts) {
    Decided found({library_in("web", "web", {"web/a.js"}), library_in("samples/a", "a", {"samples/a/a.js"})},
                  {{"web/a.js", "import 'pad'; import(`../samples/a/${name}`)"}});
    EXPECT_THAT(found["web"].sources, ElementsAre("web/a.js"));
}

TEST(Importing, IsNotFollowedInADotnetProjectOrForAQuestionOfAReader) {
    const FileTexts texts{{"web/a.js", "import '../b'"}, {"b.js", ""}};
    EXPECT_THAT(Decided({library_in("web", "web", {"web/a.js"}, BuildSystem::msbuild)}, texts)["web"].sources,
                ElementsAre("web/a.js"));
    EXPECT_THAT(shipping::which_ship(tree_of(texts),
                                     {library_in("web", "web", {"web/a.js"}), library_in("tests", "a", {"b.js"})}),
                ElementsAre(true, false));
}

}  // namespace covscope::testing
