#include <gmock/gmock.h>

#include "support/discovered.hpp"

namespace covscope::testing {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::StartsWith;

TEST(Npm, SourcesAreToldFromTestsScriptsAndOutput) {
    expect_standings(
        {{"package.json", R"({"name": "shop", "main": "lib/index.js", "bin": "scripts/till.js"})"},
         {"tsconfig.json", "{\"compilerOptions\": {\"outDir\": \"./built\"}, \"include\": [\"shared\", // ours\n]}"},
         {"src/esm/package.json", R"({"type": "module"})"},
         {"dist/package.json", R"({"name": "shop"})"}},
        {{"src/index.ts", "ships"},
         {"src/templates/mail.ts", "ships"},
         {"src/app/app.config.ts", "ships"},
         {"src/esm/load.js", "ships"},
         {"shared/money.ts", "ships"},
         {"scripts/till.js", "ships"},
         {"misc/probe.js", "conditional"},
         {"public/worker.js", "conditional"},
         {"src/index.test.ts", "unshipped"},
         {"src/__mocks__/fs.ts", "unshipped"},
         {"src/index.js", "unshipped"},
         {"lib/index.js", "unshipped"},
         {"dist/index.js", "unshipped"},
         {"built/a.js", "unshipped"},
         {"scripts/release.js", "unshipped"},
         {"vite.config.ts", "unshipped"},
         {"karma.worker.js", "unshipped"},
         {"node_modules/a/index.js", "unshipped"}});
}

TEST(Npm, TheFilesFieldDecidesWhereItListsSources) {
    expect_standings({{"package.json", R"({"name": "shop", "files": ["/core/", "tools", "!core/dev.js"]})"}},
                     {{"index.js", "ships"},
                      {"core/cart.js", "ships"},
                      {"tools/search.js", "ships"},
                      {"core/dev.js", "unshipped"},
                      {"worker/jobs.js", "conditional"},
                      {"release.js", "unshipped"}});
}

TEST(Npm, AFilesFieldThatListsOutputRulesOutNoSource) {
    expect_standings({{"package.json", R"({"name": "shop", "files": ["bin", "dist"]})"}},
                     {{"bin/till.js", "ships"}, {"core/cart.ts", "ships"}});
}

TEST(Npm, BesideALibrarysLibFolderOtherFoldersAreInDoubt) {
    expect_standings({{"package.json", R"({"name": "shop", "exports": "./index.js", "main": "tests/run.js"})"}},
                     {{"index.js", "ships"},
                      {"lib/cart.js", "ships"},
                      {"lib/cart.d.ts", "ships"},
                      {"sandbox/try.js", "conditional"},
                      {"tests/run.js", "unshipped"}});
}

TEST(Npm, AllOfAnApplicationShips) {
    expect_standings(
        {{"package.json", R"({"private": true, "dependencies": {"express": "4"}})"}},
        {{"server.js", "ships"}, {"routes/cart.js", "ships"}, {"config/db.js", "ships"}, {"test/a.js", "unshipped"}});
}

TEST(Npm, AComponentBesideItsScriptIsNotOutput) {
    expect_standings({{"package.json", R"({"name": "shop"})"}}, {{"ui/Cart.vue", "ships"}, {"ui/Cart.ts", "ships"}});
}

TEST(Npm, DevelopmentToolsInAnotherLanguagesRepositoryShipNothing) {
    const Discovered found({{"package.json", R"({"name": "lint", "devDependencies": {"prettier": "3"}})"},
                            {"release.js", ""},
                            {"src/a.c", ""},
                            {"src/b.c", ""}});
    EXPECT_THAT(found.roles(), ElementsAre("lint none"));
    EXPECT_EQ(found.standing("release.js"), "unshipped?");
}

TEST(Npm, AnotherLanguagesSrcFolderIsNoSignOfAProduct) {
    expect_standings(
        {{"package.json", R"({"devDependencies": {"prettier": "3"}})"}, {"src/a.py", ""}, {"src/b.py", ""}},
        {{"src/shop/menu.js", "unowned"}});
}

TEST(Npm, AManifestWhoseEntryIsATestRunnerShipsNothing) {
    expect_standings(
        {{"package.json", R"({"main": "tests/run.js", "dependencies": {"pyodide": "1"}})"}, {"a.rs", ""}, {"b.rs", ""}},
        {{"preview/worker.js", "unowned"}, {"tests/run.js", "unshipped"}});
}

TEST(Npm, AFrontEndShipsBesideALargerBackEnd) {
    expect_standings(
        {{"package.json", R"({"dependencies": {"react": "18"}})"}, {"a.rb", ""}, {"b.rb", ""}, {"c.rb", ""}},
        {{"app/javascript/menu.js", "ships"}, {"release.js", "unshipped?"}});
}

TEST(Npm, ALoneScriptShipsIfItsManifestOnlyListsWhatItNeeds) {
    const auto standing_with = [](const std::string& more) {
        return Discovered({{"a/package.json", R"({"dependencies": {"zip": "1"})" + more + "}"},
                           {"a/patch.js", ""},
                           {"a/b.py", ""},
                           {"a/c.py", ""}})
            .standing("a/patch.js");
    };
    EXPECT_EQ(standing_with(""), "ships");
    EXPECT_EQ(standing_with(R"(, "scripts": {"lint": "a"})"), "unshipped?");
    EXPECT_EQ(standing_with(R"(, "devDependencies": {"a": "1"})"), "unshipped?");
}

TEST(Npm, AWordExemptsEveryPackageOnlyIfTheProductLiesElsewhere) {
    EXPECT_THAT(Discovered({{"test-runner/package.json", "{}"}, {"test-runner/run.js", ""}}).roles(),
                ElementsAre("test-runner shipped"));
    EXPECT_THAT(
        Discovered({{"test-runner/package.json", "{}"}, {"test-runner/run.js", ""}, {"a.c", ""}, {"b.c", ""}}).roles(),
        ElementsAre("test-runner test?"));
}

TEST(Npm, AWorkspaceRootDoesNotExcuseAFolderThatLacksAManifest) {
    expect_standings({{"package.json", R"({"workspaces": {"packages": ["packages/*"]}})"}},
                     {{"eslint.config.js", "unshipped"}, {"packages/new/src/index.js", "left out"}});
}

TEST(Npm, ANameIsAReferenceOnlyAmongTheMembersOfAWorkspace) {
    for (const auto& [list, text] : std::map<std::string, std::string>{
             {"package.json", R"({"workspaces": ["packages/**", "!**/fixtures/**"]})"},
             {"pnpm-workspace.yaml", "packages:\n  - packages/**\n  - '!**/fixtures/**'\n"},
             {"lerna.json", R"({"packages": ["packages/*"]})"}}) {
        const Discovered found({{list, text},
                                {"package.json", "{}"},
                                {"packages/a/package.json", R"({"name": "a", "devDependencies": {"d": "*"},
                                             "dependencies": {"b": "*", "pad": "1", "c": "file:../../c"}})"},
                                {"packages/b/package.json", R"({"name": "b"})"},
                                {"c/package.json", R"({"name": "c"})"},
                                {"packages/d/package.json", R"({"name": "d"})"},
                                {"packages/a/fixtures/pad/package.json", R"({"name": "pad"})"},
                                {"packages/a/index.js", ""},
                                {"packages/b/index.js", ""},
                                {"c/index.js", ""},
                                {"packages/d/index.js", ""},
                                {"packages/a/fixtures/pad/index.js", ""}});
        EXPECT_THAT(found["a"].references, ElementsAre("c/package.json|c", "packages/b/package.json|b")) << list;
    }
}

TEST(Npm, APnpmWorkspaceNeedsNoRootPackage) {
    const Discovered found({{"pnpm-workspace.yaml", "packages: ['**']"},
                            {"a/package.json", R"({"name": "a", "dependencies": {"b": "workspace:*"}})"},
                            {"a/index.js", ""},
                            {"examples/b/package.json", R"({"name": "b"})"},
                            {"examples/b/index.js", ""}});
    EXPECT_THAT(found.roles(), ElementsAre("a shipped", "b shipped"));
}

TEST(Npm, PrivateAloneDoesNotExempt) {
    const Discovered found({{"a/package.json", R"({"name": "@s/web", "private": true})"},
                            {"a/index.js", ""},
                            {"b/package.json", R"({"name": "@s/mock-api", "private": true})"},
                            {"b/index.js", ""},
                            {"packages/test/package.json", R"({"name": "@s/test", "files": ["*"]})"},
                            {"packages/test/index.js", ""},
                            {"site/package.json", R"({"dependencies": {"@docusaurus/core": "3"}})"},
                            {"site/src/a.js", ""},
                            {"a/template-vue/package.json", R"({"name": "starter"})"},
                            {"a/template-vue/index.js", ""}});
    EXPECT_THAT(found.roles(), ElementsAre("@s/mock-api test?", "@s/test shipped", "@s/web shipped", "site sample?",
                                           "starter sample?"));
    EXPECT_THAT(found["@s/web"].binaries, ElementsAre("s-web.tgz"));
}

TEST(Npm, FieldsOfTheWrongTypeAreIgnored) {
    expect_standings({{"package.json", R"({"name": 1, "files": {}, "workspaces": 2, "scripts": [3], "dependencies": [],
                                       "exports": null, "private": "yes"})"},
                      {"pnpm-workspace.yaml", "packages: [[a]]"}},
                     {{"index.js", "ships"}});
}

TEST(Npm, ABrokenProjectTemplateIsOnlyCounted) {
    const Discovered found({{"src/templates/app/package.json", "{<% name %>}"}, {"node_modules/a/package.json", "{"}});
    EXPECT_THAT(found.roles(), IsEmpty());
    EXPECT_EQ(found.all().broken.size(), 1U);
}

TEST(Npm, ADamagedWorkspaceListIsAnError) {
    EXPECT_THAT(discovery_error({{"package.json", "[]"}}), StartsWith("package.json:1:"));
    EXPECT_THAT(discovery_error({{"package.json", "{}"}, {"pnpm-workspace.yaml", "packages:\n  - a\n b: ["}}),
                StartsWith("pnpm-workspace.yaml:3:"));
}

}  // namespace covscope::testing
