// Tests that covscope resolves imports as tsc does. Each test imports a file from the `scripts` folder. That file
// counts as shipped only if covscope resolves the import.
#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "support/discovered.hpp"

namespace covscope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::StartsWith;
using ScriptTexts = std::map<std::string, std::string>;

/// Which of `files` ship when `src/main.ts` imports the name.
Strings loaded_by(const std::string& name, const Strings& files, ScriptTexts settings) {
    settings.insert(
        {{"package.json", R"({"name": "shop", "private": true})"}, {"src/main.ts", "import '" + name + "'"}});
    for (const std::string& file : files) {
        settings.emplace(file, "");
    }
    const Discovered found(settings);
    return those_that(files, [&](const std::string& file) { return found.standing(file) == "ships"; });
}

std::string with_options(const std::string& options, const std::string& more = "") {
    return R"({"compilerOptions": {)" + options + "}" + (more.empty() ? "" : ", ") + more + "}";
}

const Strings two_rates{"scripts/a/rate.ts", "scripts/b/rate.ts"};
const std::string paths_to_a = R"("paths": {"@x/*": ["./scripts/a/*"]})";
const std::string paths_to_b = R"("paths": {"@x/*": ["./scripts/b/*"]})";

ScriptTexts with_kit(const std::string& fields, ScriptTexts more = {}) {
    more.insert({{"package.json", R"({"name": "shop", "workspaces": ["kit"]})"},
                 {"kit/package.json", R"({"name": "@shop/kit")" + (fields.empty() ? "" : ", " + fields) + "}"}});
    return more;
}

}  // namespace

TEST(Tsconfig, AnExactNameWinsAndThenTheLongestPrefix) {
    const auto with_paths = [](const std::string& paths) {
        return loaded_by("@x/rate", two_rates, {{"tsconfig.json", with_options(R"("paths": {)" + paths + "}")}});
    };
    EXPECT_THAT(with_paths(R"("@*": ["scripts/a/rate"], "@x/*": ["scripts/b/*"])"), ElementsAre("scripts/b/rate.ts"));
    EXPECT_THAT(with_paths(R"("@x/rate": ["scripts/a/rate"], "@x/r*": ["scripts/b/r*"])"),
                ElementsAre("scripts/a/rate.ts"));
    EXPECT_THAT(with_paths(R"("@*": ["scripts/a/rate"], "@x/*": ["gone/*"])"), IsEmpty());
    EXPECT_THAT(with_paths(R"("@x/*": ["gone/*", "scripts/b/*", "scripts/a/*"])"), ElementsAre("scripts/b/rate.ts"));
    EXPECT_THAT(with_paths(R"("@x/rate*rate": ["scripts/a/rate"], "@x/*.js": ["scripts/b/rate"])"), IsEmpty());
}

TEST(Tsconfig, ATargetMayGoOnAfterItsStar) {
    EXPECT_THAT(
        loaded_by("@x/b", two_rates, {{"tsconfig.json", with_options(R"("paths": {"@x/*": ["scripts/*/rate.ts"]})")}}),
        ElementsAre("scripts/b/rate.ts"));
}

TEST(Tsconfig, PathsStartAtTheInheritedBaseUrlOrElseAtTheFileThatHasThem) {
    const std::string extends = R"("extends": "./scripts/base")";
    const std::string paths = R"("paths": {"@x/*": ["./a/*"]})";
    EXPECT_THAT(loaded_by("@x/rate", two_rates,
                          {{"tsconfig.json", with_options(paths, extends)},
                           {"scripts/base.json", with_options(R"("baseUrl": ".")")}}),
                ElementsAre("scripts/a/rate.ts"));
    EXPECT_THAT(loaded_by("@x/rate", two_rates,
                          {{"tsconfig.json", with_options("", extends)}, {"scripts/base.json", with_options(paths)}}),
                ElementsAre("scripts/a/rate.ts"));
    EXPECT_THAT(loaded_by("@x/rate", two_rates,
                          {{"tsconfig.json", with_options("", extends)},
                           {"scripts/base.json", with_options(R"("paths": {"@x/*": ["${configDir}/scripts/b/*"]})")}}),
                ElementsAre("scripts/b/rate.ts"));
}

TEST(Tsconfig, PathsReplaceThoseThatAreExtendedAndTheLastOfSeveralWins) {
    ScriptTexts files{{"a.json", with_options(paths_to_a)}, {"b.json", with_options(paths_to_b)}};
    files["tsconfig.json"] = R"({"extends": ["./a.json", "./b.json"]})";
    EXPECT_THAT(loaded_by("@x/rate", two_rates, files), ElementsAre("scripts/b/rate.ts"));
    files["tsconfig.json"] = with_options(R"("paths": {"@y/*": ["*"]})", R"("extends": "./a.json")");
    EXPECT_THAT(loaded_by("@x/rate", two_rates, files), IsEmpty());
}

TEST(Tsconfig, ExtendsMayNameAPackageOfTheRepository) {
    const std::string base = with_options(R"("paths": {"@x/*": ["../scripts/a/*"]})");
    for (const auto& [name, file] : ScriptTexts{{"@shop/kit", "kit/tsconfig.json"},
                                                {"@shop/kit/base", "kit/base.json"},
                                                {"@shop/kit/web", "kit/for-web.json"}}) {
        const ScriptTexts files = with_kit(R"("exports": {"./web": "./for-web.json"})",
                                           {{"tsconfig.json", R"({"extends": ")" + name + R"("})"}, {file, base}});
        EXPECT_THAT(loaded_by("@x/rate", two_rates, files), ElementsAre("scripts/a/rate.ts")) << name;
    }
}

TEST(Tsconfig, AFileTakesTheProjectThatIncludesIt) {
    EXPECT_THAT(
        loaded_by("@x/rate", two_rates,
                  {{"tsconfig.json", R"({"files": [], "references": [{"path": "./node.json"}, {"path": "./web"}]})"},
                   {"node.json", with_options(paths_to_a, R"("include": ["**/*"], "exclude": ["src"])")},
                   {"web/tsconfig.json",
                    with_options(R"("baseUrl": "..", )" + paths_to_b, R"("include": ["../src/**/*.ts"])")}}),
        ElementsAre("scripts/b/rate.ts"));
    EXPECT_THAT(loaded_by("@x/rate", two_rates,
                          {{"tsconfig.json", with_options(paths_to_a)},
                           {"src/tsconfig.json", with_options(R"("baseUrl": "..", )" + paths_to_b)}}),
                ElementsAre("scripts/b/rate.ts"));
}

TEST(Tsconfig, AnOuterProjectTakesAFileThatTheNearerSettingsDoNot) {
    const std::string nearer = with_options(R"("baseUrl": "..", )" + paths_to_b, R"("include": ["main.ts"])");
    for (const auto& [path, text] : ScriptTexts{{"src/tsconfig.test.json", nearer},
                                                {"src/tsconfig.json", replace_all(nearer, "main.ts", "workers")}}) {
        EXPECT_THAT(loaded_by("@x/rate", two_rates, {{"tsconfig.json", with_options(paths_to_a)}, {path, text}}),
                    ElementsAre("scripts/a/rate.ts"))
            << path;
    }
}

TEST(Tsconfig, OnlyAPackagesOwnMustBeWellFormed) {
    EXPECT_THAT(discovery_error({{"package.json", "{}"}, {"tsconfig.json", "{\n["}}), StartsWith("tsconfig.json:2:"));
    EXPECT_EQ(discovery_error({{"package.json", "{}"}, {"a/tsconfig.json", "{["}, {"a/a.ts", ""}}), "");
}

TEST(ScriptImports, AnExtensionStandsOnlyForItsOwnKindOfSource) {
    const Strings files{"scripts/a.cts", "scripts/a.mts", "scripts/a.ts", "scripts/a.tsx", "scripts/a.vue"};
    for (const auto& [name, file] : ScriptTexts{{"a", "a.ts"},
                                                {"a.js", "a.ts"},
                                                {"a.jsx", "a.tsx"},
                                                {"a.mjs", "a.mts"},
                                                {"a.cjs", "a.cts"},
                                                {"a.vue", "a.vue"}}) {
        EXPECT_THAT(loaded_by("../scripts/" + name, files, {}), ElementsAre("scripts/" + file)) << name;
    }
}

TEST(ScriptImports, EachConditionOfPackageJsonLoadsItsFileButATestRunnersDoesNot) {
    const std::string imports =
        R"({"imports": {"#x/*": {"node": "./scripts/a/*.ts", "default": "./scripts/b/*.ts", "test": "./scripts/c/*.ts"}}})";
    EXPECT_EQ(loaded_by("#x/rate", followed_by(two_rates, {"scripts/c/rate.ts"}), {{"package.json", imports}}),
              two_rates);
}

TEST(ScriptImports, APackagesExportsLeadThroughItsOutputFolderToItsSources) {
    const Strings files{"kit/src/a/test/rate.ts", "kit/src/b/test/rate.ts"};
    const std::string exports = R"("exports": {"./*": {"types": "./out/b/test/*.d.ts"}})";
    for (const char* more : {R"("rootDir": "src")", R"("strict": true)"}) {
        const Discovered found(
            with_kit(exports, {{"kit/tsconfig.json", with_options(std::string(R"("outDir": "out", )") + more)},
                               {"src/main.ts", "import '@shop/kit/rate'"},
                               {files[0], ""},
                               {files[1], ""}}));
        EXPECT_EQ(found["@shop/kit"].file_roles.at(files[1]).reason, "imported by src/main.ts") << more;
    }
}

TEST(ScriptImports, APackageMayImportItselfByName) {
    EXPECT_THAT(loaded_by("shop/scripts/a/rate", two_rates, {}), ElementsAre("scripts/a/rate.ts"));
}

TEST(ScriptImports, AFolderWithAPackageJsonStandsForItsMainFile) {
    const Discovered found({{"package.json", "{}"},
                            {"src/main.ts", "import '../samples/kit'"},
                            {"samples/kit/package.json", R"({"name": "kit", "main": "rate.js"})"},
                            {"samples/kit/rate.js", ""},
                            {"samples/kit/Cargo.toml", "[package]\nname = 'native'"}});
    EXPECT_EQ(found.standing("samples/kit/rate.js"), "ships");
}

TEST(ScriptImports, AnAliasHidesAPackageOfItsNameUnlessItLeadsIntoThatPackage) {
    const auto roles_with = [](const std::string& target) {
        return Discovered({{"package.json", R"({"name": "shop", "workspaces": ["samples/*"]})"},
                           {"tsconfig.json", with_options(R"("paths": {"kit": [")" + target + R"("]})")},
                           {"src/main.ts", "import 'kit'"},
                           {"src/kit.ts", ""},
                           {"samples/kit/package.json", R"({"name": "kit"})"},
                           {"samples/kit/index.ts", ""}})
            .roles();
    };
    EXPECT_THAT(roles_with("src/kit"), ElementsAre("kit sample", "shop shipped"));
    EXPECT_THAT(roles_with("samples/kit"), ElementsAre("kit shipped", "shop shipped"));
}

TEST(ScriptEntries, AnEntryInTheOutputFolderStandsForItsSource) {
    expect_standings({{"package.json", R"({"bin": "dist/scripts/cli.js"})"},
                      {"tsconfig.build.json", with_options(R"("outDir": "dist")")}},
                     {{"scripts/cli.ts", "ships"}, {"src/a.ts", "ships"}, {"scripts/release.ts", "unshipped"}});
}

TEST(ScriptEntries, APatternOfExportsPacksTheFolderThatItNames) {
    expect_standings({{"package.json", R"({"exports": {"./x/*": "./scripts/*.js", "./x/own/*": null, "./*": "./*"}})"}},
                     {{"scripts/deep/rate.ts", "ships"},
                      {"scripts/own/a.ts", "unshipped"},
                      {"scripts/a.test.ts", "unshipped"},
                      {"docs/a.js", "unshipped"},
                      {"jest.config.js", "unshipped"}});
}

}  // namespace covscope::testing
