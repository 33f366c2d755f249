#include <gmock/gmock.h>

#include "support/discovered.hpp"

namespace covscope::testing {
namespace {

const std::string bundled_package = R"({"scripts": {"build": "webpack"}, "dependencies": {"react": "18"}})";

}  // namespace

TEST(Entries, ABundlersLiteralEntryShips) {
    for (const auto& [path, text] : std::map<std::string, std::string>{
             {"webpack.config.js", "module.exports = { entry: './scripts/main.ts', output: './scripts/release.js' }"},
             {"config/webpack.prod.js",
              "const entry = { app: [path.resolve(__dirname, '..', 'scripts', 'main')] "
              "};\nrun('./scripts/release.js')"},
             {"rollup.config.mjs", "export default { input: `${__dirname}/scripts/main.ts` }"},
             {"webpack.config.cjs", "Encore.addEntry('app', './scripts/main.ts')"},
             {"angular.json", R"({"options": {"browser": "scripts/main.ts"}})"},
             {"admin.html", R"(<script type="module" src="/scripts/main.ts"></script>)"},
             {"package.json",
              R"({"scripts": {"build": "node scripts/release.js && esbuild scripts/main.ts --bundle"}})"}}) {
        SCOPED_TRACE(path);
        expect_standings({{path, text}, {"package.json", "{}"}},
                         {{"scripts/main.ts", "ships"}, {"scripts/release.js", "unshipped"}});
    }
}

TEST(Entries, ARustFileThatAMacroMayDeclareIsNotExemptByItsFolder) {
    expect_standings(
        {{"Cargo.toml", "[package]\nname = 'a'"}, {"src/lib.rs", "macros::modules!(external);"}, {"src/b.rs", ""}},
        {{"src/external/fd.rs", "ships"}});
}

TEST(Entries, AFolderOfOneKindOfTestsHoldsHelpersToo) {
    expect_standings({{"pyproject.toml", "[project]\nname = 'a'"},
                      {"shop/__init__.py", ""},
                      {"shop/tests_e2e/cart_test.py", "def test_adds():\n    pass\n"}},
                     {{"shop/tests_e2e/helpers.py", "unshipped"}});
}

TEST(Entries, ADemoOrATestIsNoProductsEntry) {
    expect_standings({{"package.json", R"({"main": "src/a.test.js"})"},
                      {"src/a.test.js", "test('adds', () => {})"},
                      {"src/index.js", ""},
                      {"vite.config.js", "export default { input: ['demo/main.js', 'src/examples/run.js'] }"},
                      {"docs/vite.config.js", "export default { input: '../scripts/a.js' }"}},
                     {{"demo/main.js", "unshipped"},
                      {"src/examples/run.js", "ships"},
                      {"src/a.test.js", "unshipped"},
                      {"scripts/a.js", "unshipped"}});
}

TEST(Entries, WhatAPublishedPackageExportsAndPacksShipsFromAnyFolder) {
    const auto standing_with = [](const std::string& fields) {
        return Discovered({{"package.json", R"({"exports": ["./index.js", "./test/kit.js"], )" + fields + "}"},
                           {"index.js", ""},
                           {"test/kit.js", ""},
                           {"test/a.test.js", "test('adds', () => {})"}})
            .standing("test/kit.js");
    };
    EXPECT_EQ(standing_with(R"("files": ["test"])"), "ships");
    EXPECT_EQ(standing_with(R"("files": ["test"], "private": true)"), "unshipped");
    EXPECT_EQ(standing_with(R"("files": ["dist"])"), "unshipped");
}

TEST(Entries, ABundledPackageWithNoOtherSourceBuildsItsScripts) {
    expect_standings(
        {{"web/package.json", bundled_package}},
        {{"web/Scripts/main.ts", "ships"}, {"web/Scripts/a.test.ts", "unshipped"}, {"web/docs/a.js", "unshipped"}});
    expect_standings({{"web/package.json", bundled_package}},
                     {{"web/src/main.ts", "ships"}, {"web/scripts/release.ts", "unshipped"}});
    expect_standings({{"web/package.json", R"({"dependencies": {"zx": "1"}})"}},
                     {{"web/scripts/release.ts", "unshipped"}});
}

TEST(Entries, ALaterPatternAdmitsAFileAgain) {
    expect_standings({{"package.json", R"({"files": ["core", "!core/dev", "core/dev/probe.js"]})"}},
                     {{"core/a.js", "ships"}, {"core/dev/a.js", "unshipped"}, {"core/dev/probe.js", "ships"}});
    expect_standings(
        {{"pyproject.toml",
          "[build-system]\n[project]\nname = 'shop'\n[tool.hatch.build]\nexclude = ['plugins/', "
          "'!shop/plugins/tax.py']\nartifacts = ['fast.py']"}},
        {{"shop/plugins/old.py", "unshipped"}, {"shop/plugins/tax.py", "ships"}, {"shop/plugins/fast.py", "ships"}});
}

TEST(Entries, APatternForEverythingPacksNoFolderByName) {
    expect_standings({{"package.json", R"({"files": ["**/*.js"]})"}},
                     {{"core/a.js", "ships"}, {"scripts/release.js", "unshipped"}});
}

TEST(Entries, CompiledCopiesAreKnownByTheirTwinsInSrc) {
    expect_standings({{"package.json", "{}"}, {"src/a.ts", ""}, {"src/b.js", ""}}, {{"lib/a.js", "unshipped"},
                                                                                    {"lib/a.d.ts", "unshipped"},
                                                                                    {"esm/b.mjs", "unshipped"},
                                                                                    {"lib/b.ts", "ships"},
                                                                                    {"lib/c.js", "ships"},
                                                                                    {"server/a.js", "ships"}});
}

TEST(Entries, ABackEndsSrcFolderPutsNoFrontEndInDoubt) {
    expect_standings({{"package.json", R"({"dependencies": {"react": "18"}})"},
                      {"src/A.cs", ""},
                      {"src/B.cs", ""},
                      {"src/site.js", ""}},
                     {{"frontend/a.ts", "ships"}});
}

TEST(Entries, AStaticFileIsInDoubtUnlessItIsPacked) {
    expect_standings({{"package.json", R"({"files": ["static"], "scripts": {"build": "a"}})"}},
                     {{"static/a.js", "ships"},
                      {"public/a.js", "conditional"},
                      {"Web/wwwroot/a.js", "conditional"},
                      {"bin/a.js", "ships"}});
}

TEST(Entries, MavenFourListsItsSources) {
    expect_standings(
        {{"pom.xml",
          "<project><artifactId>a</artifactId><build><sources><source><module>shop.tax</module></source>"
          "<source><scope>test</scope><directory>checks</directory></source><source><directory>old</"
          "directory><enabled>false</enabled></source></sources></build></project>"}},
        {{"src/shop.tax/main/java/A.java", "ships"}, {"checks/A.java", "unshipped"}, {"old/A.java", "left out"}});
}

TEST(Entries, GoModIgnoresAFolderFromItsRootOrAtAnyDepth) {
    expect_standings({{"go.mod", "module a\nignore (\n\t./web\n\tparts/old\n)\n"}},
                     {{"web/a/a.go", "unshipped"},
                      {"b/web/a.go", "ships"},
                      {"website/a.go", "ships"},
                      {"b/parts/old/a.go", "unshipped"}});
}

TEST(Entries, ScriptsAmongResourcesAreNotExemptThoughProjectsThereAreNotRead) {
    expect_standings(
        {{"pom.xml", "<project><artifactId>a</artifactId></project>"}, {"src/main/resources/new/pom.xml", "<@"}},
        {{"src/main/resources/static/a.js", "unowned"}});
}

}  // namespace covscope::testing
