#include <gmock/gmock.h>

#include "support/discovered.hpp"

namespace covscope::testing {
namespace {

using ::testing::ElementsAre;
using Texts = std::map<std::string, std::string>;

const std::string vitest_case = "import { test } from 'vitest'\ntest('adds', () => {})\n";

/// Checks which files ship in an application whose `src/main.ts` has the text `main`.
void expect_imported(const std::string& main, const Texts& standings, Texts more = {}) {
    more.insert({{"package.json", R"({"name": "shop", "private": true})"}, {"src/main.ts", main}});
    expect_standings(more, standings);
}

Texts workspace(Texts files) {
    files.insert({{"package.json", R"({"workspaces": ["packages/*"]})"},
                  {"packages/web/package.json", R"({"name": "web", "private": true, "devDependencies": {"kit": "*"}})"},
                  {"packages/web/src/main.ts", ""},
                  {"packages/kit/package.json", R"({"name": "kit", "private": true, "main": "index.ts"})"},
                  {"packages/kit/index.ts", ""}});
    return files;
}

Texts c_library(Texts files) {
    files.insert(
        {{"a/a.vcxproj", R"(<Project><ItemGroup><ClCompile Include="a.c"/></ItemGroup></Project>)"}, {"a/a.c", ""}});
    return files;
}

}  // namespace

TEST(Use, AnImportOverrulesAGuessAndAConventionAtAnyRemove) {
    expect_imported("import '../mail/templates/signin.js'\n// import '../mail/templates/old'",
                    {{"mail/templates/signin.ts", "ships"},
                     {"scripts/money/index.js", "ships"},
                     {"mail/templates/old.ts", "unshipped?"},
                     {"scripts/release.js", "unshipped"}},
                    {{"mail/templates/signin.ts", "require('../../scripts/money')"},
                     {"scripts/release.js", "import '../mail/templates/old'"}});
}

TEST(Use, AnImportSettlesADoubtButOnlyFromAFileThatIsInNone) {
    expect_imported("import '../misc/a'",
                    {{"misc/a.ts", "ships"}, {"misc/b.ts", "conditional"}, {"scripts/c.ts", "unshipped"}},
                    {{"misc/b.ts", "import '../scripts/c'"}});
}

TEST(Use, AFileNamedLikeATestShipsOnlyIfItHoldsNoneAndIsUsed) {
    expect_imported("import './api.spec'; import './cart.test'",
                    {{"src/api.spec.ts", "ships"}, {"src/cart.test.ts", "unshipped"}, {"src/old.spec.ts", "unshipped"}},
                    {{"src/cart.test.ts", vitest_case}});
}

TEST(Use, AnImportDoesNotMakeOthersCodeOursToTest) {
    expect_imported("import './third_party/a'; import './vendor/b/b'; import './vendor/c'; import '../dist/d'",
                    {{"src/third_party/a.js", "unshipped"},
                     {"src/vendor/b/b.js", "unshipped"},
                     {"src/vendor/c.js", "ships"},
                     {"dist/d.js", "unshipped"}},
                    {{"src/vendor/b/LICENSE", ""}});
}

TEST(Use, AComputedImportOverrulesOnlyAGuess) {
    expect_imported(
        "import(`../mail/templates/${a}.ts`); import(`../scripts/${a}`)",
        {{"mail/templates/a.ts", "ships"}, {"mail/templates/b.js", "unshipped?"}, {"scripts/a.js", "unshipped"}});
}

TEST(Use, AliasesComeFromTsconfigAndPackageJson) {
    expect_imported(
        "import '@mail/a'; import 'scripts/b'; import '#c'; import '#cd'; import '$lib/test/e'; import "
        "'../scripts/f.css'",
        {{"scripts/mail/a.ts", "ships"},
         {"scripts/b.ts", "ships"},
         {"scripts/c.js", "ships"},
         {"scripts/c.js/d.js", "unshipped"},
         {"src/lib/test/e.ts", "ships"},
         {"scripts/f.css", "unshipped"}},
        {{"package.json", R"({"imports": {"#c": {"default": "./scripts/c.js"}}})"},
         {"tsconfig.json", R"({"extends": "./config/base"})"},
         {"config/base.json",
          R"({"extends": "../tsconfig.json", "compilerOptions": {"baseUrl": "..", "paths": {"@mail/*": ["scripts/mail/*"]}}})"}});
}

TEST(Use, AFileThatImportsATestLibraryIsAHelperUnlessShippedCodeUsesIt) {
    const std::string helper = "import { vi } from 'vitest'\n";
    expect_imported("import './clock'",
                    {{"src/render.ts", "unshipped?"},
                     {"src/clock.ts", "ships"},
                     {"src/a/test/setup.ts", "unshipped"},
                     {"src/note.ts", "ships"},
                     {"src/__mocks__/db.ts", "unshipped"},
                     {"src/vendor/a.ts", "unshipped?"}},
                    {{"src/render.ts", helper + "import './__mocks__/db'"},
                     {"src/clock.ts", helper},
                     {"src/a/test/setup.ts", helper},
                     {"src/note.ts", "// " + helper},
                     {"src/vendor/a.ts", helper}});
}

TEST(Use, APublishedPluginOfATestLibraryIsNoHelper) {
    const auto standing_with = [](const std::string& fields) {
        return Discovered({{"package.json", "{" + fields + "}"}, {"src/a.ts", "import 'vitest'"}, {"src/b.ts", ""}})
            .standing("src/a.ts");
    };
    EXPECT_EQ(standing_with(R"("files": ["dist"], "peerDependencies": {"vitest": "*"})"), "ships");
    EXPECT_EQ(standing_with(R"("files": ["src"])"), "ships");
    EXPECT_EQ(standing_with(R"("files": ["dist"], "devDependencies": {"vitest": "*"}, "dependencies": {"a": "1"})"),
              "unshipped?");
    EXPECT_EQ(standing_with(R"("dependencies": {"vitest": "*"})"), "unshipped?");
}

TEST(Use, ADevelopmentDependencyShipsWhenShippedCodeImportsIt) {
    EXPECT_THAT(Discovered(workspace({{"packages/web/src/a.test.ts", "import 'kit'"}})).roles(),
                ElementsAre("kit test?", "web shipped"));
    for (const char* import : {"import 'kit'", "import 'kit/gone'", "import '../../kit/index'"}) {
        EXPECT_THAT(Discovered(workspace({{"packages/web/src/main.ts", import}})).roles(),
                    ElementsAre("kit shipped", "web shipped"))
            << import;
    }
    expect_standings(workspace({{"packages/web/src/main.ts", "import 'kit/templates/a'"}}),
                     {{"packages/kit/templates/a.ts", "ships"}});
}

TEST(Use, APackagesNameMeansOneOfTheRepositoryOnlyInItsWorkspaceOrByAPath) {
    const auto roles_with = [](const std::string& dependencies) {
        return Discovered({{"package.json", R"({"name": "web", "devDependencies": {)" + dependencies + "}}"},
                           {"src/main.js", "import 'pad'"},
                           {"tests/pad/package.json", R"({"name": "pad"})"},
                           {"tests/pad/index.js", ""}})
            .roles();
    };
    EXPECT_THAT(roles_with(R"("pad": "1")"), ElementsAre("pad test", "web shipped"));
    EXPECT_THAT(roles_with(R"("pad": "file:tests/pad")"), ElementsAre("pad shipped", "web shipped"));
}

TEST(Use, OfASampleOrOfNoPackageOnlyTheImportedFileShips) {
    const Discovered found(
        {{"web/package.json", "{}"},
         {"web/src/main.js",
          "import '../../samples/a/money'; import '../../shared/tax'; import '../../third_party/zip'"},
         {"samples/a/package.json", "{}"},
         {"samples/a/money.js", ""},
         {"samples/a/index.js", ""},
         {"shared/tax.js", ""},
         {"third_party/zip.js", ""}});
    EXPECT_THAT(found.roles(), ElementsAre("a sample", "web shipped"));
    EXPECT_THAT(found["web"].sources, ElementsAre("samples/a/money.js", "shared/tax.js", "web/src/main.js"));
    EXPECT_EQ(found["web"].file_roles.at("shared/tax.js").reason, "imported by web/src/main.js");
}

TEST(Use, AnImportedFileStaysWithItsOwnPackageIfThatShips) {
    const Discovered found({{"a/package.json", "{}"},
                            {"a/index.js", "import '../b/scripts/money'"},
                            {"b/package.json", "{}"},
                            {"b/index.js", ""},
                            {"b/scripts/money.js", ""}});
    EXPECT_THAT(found["a"].sources, ElementsAre("a/index.js"));
    EXPECT_THAT(found["b"].sources, ElementsAre("b/index.js", "b/scripts/money.js"));
}

TEST(Use, PythonImportsRunEachPackageOnTheWay) {
    expect_standings({{"requirements.txt", ""},
                      {"site/shop/__init__.py", ""},
                      {"site/shop/views.py",
                       "from shop.external import stripe\nfrom .templates.mail import send\nimport tools.fast\nURLS = "
                       "['docs.urls', 'shop.demo.urls']"},
                      {"site/shop/external/stripe.py", "from ..examples import rates"}},
                     {{"site/shop/external/__init__.py", "ships"},
                      {"site/shop/external/stripe.py", "ships"},
                      {"site/shop/external/paypal.py", "unshipped?"},
                      {"site/shop/examples/rates.py", "ships"},
                      {"site/shop/templates/mail.py", "ships"},
                      {"site/shop/templates/mail/send.py", "unshipped?"},
                      {"site/shop/demo/urls.py", "ships"},
                      {"docs/urls.py", "unshipped"},
                      {"tools/fast.pyx", "ships"}});
}

TEST(Use, AnImportedModuleShipsThoughTheDistributionOmitsIt) {
    expect_standings(
        {{"pyproject.toml", "[build-system]\n[project]\nname = 'shop'"}, {"src/shop/a.py", "import worker.jobs"}},
        {{"worker/jobs.py", "ships"}, {"worker/old.py", "left out"}});
}

TEST(Use, AnIncludedFileIsASourceWhateverItsExtension) {
    expect_standings(c_library({{"a/a.c",
                                 "#include \"simd.inc\"\n#include \"config.h\"\n#ifdef A\n#include \"win.c\"\n#include "
                                 "\"tests/hook.h\"\n#endif\n"},
                                {"a/simd.inc", "#include \"../b/ops.def\""}}),
                     {{"a/simd.inc", "ships"},
                      {"b/ops.def", "ships"},
                      {"a/config.h.in", "ships"},
                      {"a/win.c", "conditional"},
                      {"a/tests/hook.h", "ships"},
                      {"a/other.inc", "unowned"}});
}

TEST(Use, AnImportTakesOnlyTheFirstFileThatFits) {
    expect_standings(c_library({{"a/a.c", "#include \"config.h\""}}),
                     {{"a/config.h", "ships"}, {"a/config.h.in", "unowned"}});
    expect_imported("import '../scripts/tax'", {{"scripts/tax.ts", "ships"}, {"scripts/tax/index.ts", "unshipped"}});
    expect_imported("import '@/scripts/tax'", {{"src/scripts/tax.ts", "ships"}, {"scripts/tax.ts", "unshipped"}});
    expect_standings({{"requirements.txt", ""}, {"app.py", "import scripts.tax"}},
                     {{"scripts/tax/__init__.py", "ships"}, {"scripts/tax.py", "unshipped"}});
}

TEST(Use, ARelativeImportInPythonLooksOnlyBesideItsFile) {
    expect_standings({{"requirements.txt", ""}, {"app.py", ""}, {"shop/__init__.py", "from .scripts.tax import rate"}},
                     {{"scripts/tax.py", "unshipped"}});
}

TEST(Use, AnImportSettlesThatAPythonScriptIsLoaded) {
    expect_standings({{"requirements.txt", ""}, {"app.py", "import bin.seed"}},
                     {{"bin/seed.py", "ships"}, {"bin/reset.py", "conditional"}});
}

TEST(Use, AFileThatImportsABrowserDriverHelpsTests) {
    expect_imported("", {{"src/pages/cart.ts", "unshipped?"}, {"src/pages/notes.ts", "ships"}},
                    {{"src/pages/cart.ts", "import { expect } from '@playwright/test'"},
                     {"src/pages/notes.ts", "const hint = 'vitest'"}});
}

TEST(Use, AnIncludedHeaderDoesNotShipTheTestThatListsIt) {
    const Discovered found(c_library(
        {{"a/a.c", "#include \"../a_test/hook.h\""},
         {"a_test/hook.h", ""},
         {"a_test/t.vcxproj", R"(<Project><ItemGroup><ClInclude Include="hook.h"/></ItemGroup></Project>)"}}));
    EXPECT_THAT(found.roles(), ElementsAre("a shipped", "t test?"));
    EXPECT_TRUE(found["a"].compiles("a_test/hook.h"));
}

TEST(Use, AFileOfNoPackageImportsByTheAliasesOfItsUser) {
    expect_standings({{"web/package.json", "{}"},
                      {"web/src/main.js", "import '../../shared/tax'"},
                      {"shared/tax.js", "import '@/scripts/rate'"}},
                     {{"web/scripts/rate.js", "ships"}});
}

TEST(Use, AFileComesBeforeAPackageInAFolderOfItsName) {
    expect_imported("import '../samples/kit'", {{"samples/kit.js", "ships"}, {"samples/kit/rate.js", "unshipped"}},
                    {{"samples/kit/package.json", R"({"name": "kit", "main": "rate.js"})"}});
}

TEST(Use, AComputedImportTakesOnlyScripts) {
    expect_imported("import(`../mail/${a}`)", {{"mail/a.js", "ships"}, {"mail/a.css", "unowned"}});
}

TEST(Use, AnImportedToolShipsThoughItDefinesATest) {
    expect_imported("import '../scripts/probe'", {{"scripts/probe.ts", "ships"}}, {{"scripts/probe.ts", vitest_case}});
}

TEST(Use, AnImportIsNotedOnlyWhereItDecidesSomething) {
    const Discovered found({{"package.json", R"({"name": "shop"})"},
                            {"src/main.ts", "import './cart'; import '../misc/a'"},
                            {"src/cart.ts", ""},
                            {"misc/a.ts", ""}});
    EXPECT_THAT(found["shop"].sources, ElementsAre("misc/a.ts", "src/cart.ts", "src/main.ts"));
    EXPECT_FALSE(found["shop"].file_roles.contains("src/cart.ts"));
    EXPECT_TRUE(found["shop"].file_roles.contains("misc/a.ts"));
}

TEST(Use, APythonNameIsLookedForOnlyUntilItIsFound) {
    expect_standings({{"requirements.txt", ""}, {"src/app.py", "import scripts.tax"}},
                     {{"src/scripts/tax.py", "ships"}, {"scripts/tax.py", "unshipped"}});
}

TEST(Use, AStringThatNamesATestLibraryMakesNoHelper) {
    expect_standings({{"requirements.txt", ""}, {"app.py", "DRIVER = 'selenium.webdriver'"}, {"main.py", ""}},
                     {{"app.py", "ships"}});
}

}  // namespace covscope::testing
