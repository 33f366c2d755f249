#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/memory.hpp"
#include "support/world.hpp"

namespace covscope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

World world_of(const Strings& files, const Strings& reported, const std::string& report = "out/lcov.info") {
    World world{.reports = {{report, lcov({{"", reported}})}}};
    for (const std::string& path : files) {
        world.files[path] = "";
    }
    return world;
}

Strings files_in(const Evidence& evidence) {
    Strings files = evidence.files.paths();
    std::erase_if(files, [&](const std::string& path) { return !evidence.holds(path); });
    return files;
}

template <typename Map>
Strings keys_of(const Map& map) {
    Strings keys;
    for (const auto& entry : map) {
        keys.push_back(entry.first);
    }
    return keys;
}

Strings credited(const World& world) {
    return files_in(world.evidence());
}

Strings credited(const Strings& files, const Strings& reported, const std::string& report = "out/lcov.info") {
    return credited(world_of(files, reported, report));
}

std::string jacoco_of(const std::map<std::string, std::string>& package_by_file) {
    std::string text = "<report>";
    for (const auto& [file, package] : package_by_file) {
        text += fmt::format(R"(<package name="{}"><sourcefile name="{}"><line nr="1" ci="1"/></sourcefile></package>)",
                            package, file);
    }
    return text + "</report>";
}

const Strings two_packages{"packages/a/src/index.ts", "packages/a/src/cart.ts", "packages/b/src/index.ts",
                           "packages/b/src/tax.ts"};

}  // namespace

TEST(Mapping, EverySpellingOfAForeignRootIsFound) {
    for (const std::string path :
         {"/home/me/shop/src/My Cart.cs", "/__w/shop/shop/src/My Cart.cs", "/_/src/My Cart.cs",
          "./src/../src/My Cart.cs", "d:\\a\\1\\s\\SRC\\my cart.cs", "file:///C:/ci/src/My%20Cart.cs",
          "\\\\?\\C:\\ci\\src\\My Cart.cs", "../../src/My Cart.cs", "\\\\server\\share\\src\\My Cart.cs",
          "https://raw.example.invalid/acme/shop/0a1b/src/My%20Cart.cs",
          "https://example.invalid/_apis/git/items?version=0a1b&path=/src/My%20Cart.cs", "git/shop/src/My Cart.cs"}) {
        EXPECT_THAT(credited({"src/My Cart.cs", "lib/My Cart.cs"}, {path}), ElementsAre("src/My Cart.cs")) << path;
    }
}

TEST(Mapping, ABundlersPrefixLoadersAndQueryAreTakenOff) {
    for (const std::string path :
         {"webpack:///./index.js", "webpack://@acme/web/./index.js?5f2c", "/ci/web/webpack:/index.js",
          "webpack-internal:///(app-pages-browser)/./index.js", "turbopack:///[project]/index.js",
          "node_modules/babel-loader/lib/index.js??ref-0!./index.js", "index.js?vue&type=script&src=./a/b.js",
          "/ci/web/node_modules/l/index.js!/ci/web/index.js", "/@fs/ci/web/index.js?t=1700000000"}) {
        EXPECT_THAT(credited({"index.js", "web/index.js"}, {path}, "web/coverage/lcov.info"),
                    ElementsAre("web/index.js"))
            << path;
    }
    EXPECT_THAT(credited({"src/a.c", "src/a.c?b.c"}, {"src/a.c?b.c"}), ElementsAre("src/a.c?b.c"));
}

TEST(Mapping, AModuleThatIsNotTheFilesCodeIsNoMatch) {
    for (const std::string query : {"?raw", "?url", "?worker&inline", "?commonjs-proxy", "?vue&type=style&index=0"}) {
        EXPECT_THAT(credited({"src/Menu.vue"}, {"src/Menu.vue" + query}), IsEmpty()) << query;
    }
}

TEST(Mapping, TheAssemblySettlesWhichNamesakeIsMeant) {
    const Files namesakes{{"src/Core/Db/Log.cs", csharp("Log")},
                          {"src/Core/Db/Row.cs", csharp("Row")},
                          {"src/tools/Differ/Db/Log.cs", csharp("Log")}};
    const Strings sources{"/ci/src/Core/Db", "/ci/src/tools/Differ/Db"};
    EXPECT_THAT(credited(shop_world(cobertura({{"Differ", {"Log.cs"}}}, {.sources = sources}), namesakes)),
                ElementsAre("src/tools/Differ/Db/Log.cs"));
    EXPECT_THAT(credited(shop_world(cobertura({{"Core", {"Db/Row.cs"}}, {"Differ", {"Db/Log.cs"}}}), namesakes)),
                ElementsAre("src/Core/Db/Row.cs", "src/tools/Differ/Db/Log.cs"));
}

TEST(Mapping, APackagesReportThatWasMovedDoesNotCreditTheRootsNamesake) {
    const auto moved = [](const Strings& reported, const std::string& report) {
        World world = world_of({"index.js", "packages/web/index.js", "packages/web/cart.js"}, reported, report);
        world.files["package.json"] = R"({"name": "shop"})";
        world.files["packages/web/package.json"] = R"({"name": "@shop/site"})";
        return world.evidence();
    };
    EXPECT_THAT(files_in(moved({"index.js", "cart.js"}, "out/lcov.info")),
                ElementsAre("packages/web/cart.js", "packages/web/index.js"));
    for (const std::string report :
         {"coverage/packages/web/lcov.info", "out/coverage-site/lcov.info", "out/web.lcov"}) {
        EXPECT_THAT(files_in(moved({"index.js"}, report)), ElementsAre("packages/web/index.js")) << report;
    }
    for (const std::string report : {"coverage/lcov.info", "out/shop/lcov.info"}) {
        EXPECT_THAT(files_in(moved({"index.js"}, report)), ElementsAre("index.js")) << report;
    }
    EXPECT_THAT(files_in(moved({"index.js", "packages/web/cart.js"}, "out/web/lcov.info")),
                ElementsAre("index.js", "packages/web/cart.js"));
    EXPECT_THAT(keys_of(moved({"index.js"}, "out/2/lcov.info").ambiguous),
                ElementsAre("index.js", "packages/web/index.js"));
}

TEST(Mapping, TheRootsAreReported) {
    const Evidence evidence = world_of({"src/a.c"}, {"/ci/src/a.c", "/usr/include/stdio.h"}).evidence();
    EXPECT_THAT(evidence.reports[0].row.roots, ElementsAre("/ci -> ."));
    EXPECT_THAT(world_of({"src/a.c"}, {"src/a.c"}).evidence().reports[0].row.roots, ElementsAre(". -> ."));
    EXPECT_EQ(evidence.reports[0].row.counts.back(), (std::pair<std::string, std::size_t>("unmapped", 1)));
}

TEST(Mapping, ASharedBaseNameAloneIsNoMatch) {
    EXPECT_THAT(credited({"src/Cart.cs", "src/Tax.cs"}, {"/other/lib/Cart.cs", "/other/lib/Tax.cs"}), IsEmpty());
    EXPECT_THAT(credited({"main.c"}, {"/other/main.c"}), IsEmpty());
    EXPECT_THAT(credited({"src/Cart.cs"}, {"Cart.cs"}), IsEmpty());
    EXPECT_THAT(credited({"util.c", "src/a.c"}, {"/ci/src/a.c", "/opt/dep/util.c"}), ElementsAre("src/a.c"));
}

TEST(Mapping, AFlatRepositoryIsFoundByItsFilesTogetherOrByItsName) {
    EXPECT_THAT(credited({"a.c", "b.c"}, {"/ci/x/a.c", "/ci/x/b.c"}), ElementsAre("a.c", "b.c"));
    EXPECT_THAT(credited({"a.c"}, {"/ci/shop/a.c"}), ElementsAre("a.c"));
    EXPECT_THAT(credited({"a.c", "b.c"}, {"/x/a.c", "/x/b.c", "/x/c.c", "/x/d.c"}), IsEmpty());
}

TEST(Mapping, OneCoincidenceInAnotherRepositorysReportIsNoMatch) {
    EXPECT_THAT(credited({"src/lib.rs"}, {"/x/src/lib.rs", "/x/src/a.rs", "/x/src/b.rs", "/x/src/c.rs", "/x/src/d.rs"}),
                IsEmpty());
    EXPECT_THAT(credited({"src/lib.rs"}, {"src/lib.rs", "src/a.rs", "src/b.rs", "src/c.rs", "src/d.rs"}), IsEmpty());
}

TEST(Mapping, GeneratedFilesSpoilNothing) {
    EXPECT_THAT(credited({"src/A.cs"}, {"/x/src/A.cs", "/x/src/obj/1.cs", "/x/src/obj/2.cs", "/x/src/3.g.cs",
                                        "/x/src/4.g.cs", "/x/build/5.cs"}),
                ElementsAre("src/A.cs"));
}

TEST(Mapping, AnInstalledCopyIsNoMatch) {
    for (const std::string path : {"/ci/node_modules/shop/include/shop/a.h", "/venv/site-packages/shop/a.h",
                                   "/usr/include/shop/a.h", "node_modules/x/include/shop/a.h"}) {
        EXPECT_THAT(credited({"include/shop/a.h"}, {path}), IsEmpty()) << path;
    }
}

TEST(Mapping, ACopyBelowTheRootIsNoMatch) {
    EXPECT_THAT(credited({"src/a.c", "src/b.c", "src/c.c"}, {"/ci/src/a.c", "/ci/src/b.c", "/ci/stage/src/c.c"}),
                ElementsAre("src/a.c", "src/b.c"));
    for (const std::string root : {"/home/me/shop/", ""}) {
        World world = world_of({"src/util/a.js", "src/util/b.js"}, {root + "dist/util/a.js", root + "dist/util/b.js"});
        world.ignored = {"dist/util/a.js", "dist/util/b.js"};
        EXPECT_THAT(credited(world), IsEmpty());
    }
}

TEST(Mapping, AMergedReportMayHaveSeveralRoots) {
    EXPECT_THAT(credited({"src/Core/A.cs", "src/Web/B.cs"}, {"/ci/src/Core/A.cs", "D:\\a\\src\\Web\\B.cs"}),
                ElementsAre("src/Core/A.cs", "src/Web/B.cs"));
}

TEST(Mapping, TheLongerMatchWinsUnlessTheRootIsNamedLikeTheCheckout) {
    EXPECT_THAT(credited({"src/index.ts", "web/src/index.ts"}, {"/ci/web/src/index.ts"}),
                ElementsAre("web/src/index.ts"));
    EXPECT_THAT(credited({"lib/a.py", "shop/lib/a.py"}, {"/work/shop/shop/lib/a.py"}), ElementsAre("lib/a.py"));
}

TEST(Mapping, ExactLetterCaseWins) {
    EXPECT_THAT(credited({"src/util.c", "src/Util.c"}, {"/ci/src/Util.c"}), ElementsAre("src/Util.c"));
}

TEST(Mapping, RelativePathsAreSeenFromTheReportsPackage) {
    Strings files = two_packages;
    files.emplace_back("src/index.ts");
    EXPECT_THAT(credited(files, {"src/index.ts"}, "packages/b/coverage/lcov.info"),
                ElementsAre("packages/b/src/index.ts"));
    EXPECT_THAT(credited(files, {"src/index.ts"}), ElementsAre("src/index.ts"));
    EXPECT_THAT(credited(files, {"/app/src/index.ts"}, "packages/b/coverage/lcov.info"),
                ElementsAre("packages/b/src/index.ts"));
    EXPECT_THAT(credited(files, {"src/index.ts", "../a/src/cart.ts"}, "packages/b/coverage/lcov.info"),
                ElementsAre("packages/a/src/cart.ts", "packages/b/src/index.ts"));
}

TEST(Mapping, AFileThatLeftThePackageIsNotCreditedToAnother) {
    EXPECT_THAT(credited(two_packages, {"src/index.ts", "src/tax.ts"}, "packages/a/coverage/lcov.info"),
                ElementsAre("packages/a/src/index.ts"));
    EXPECT_THAT(credited({"src/index.ts", "packages/a/x.ts"}, {"packages/old/src/index.ts"}), IsEmpty());
}

TEST(Mapping, AReportMovedOutOfItsPackageIsPlacedByAllItsPaths) {
    EXPECT_THAT(credited(two_packages, {"src/index.ts", "src/tax.ts"}),
                ElementsAre("packages/b/src/index.ts", "packages/b/src/tax.ts"));
}

TEST(Mapping, APathThatFitsTwoFilesCreditsNeither) {
    const Evidence alone = world_of(two_packages, {"src/index.ts"}).evidence();
    EXPECT_FALSE(alone.holds_any_file());
    EXPECT_THAT(keys_of(alone.ambiguous), ElementsAre("packages/a/src/index.ts", "packages/b/src/index.ts"));

    const Evidence joined = world_of(two_packages, {"src/index.ts", "src/cart.ts", "src/tax.ts"}).evidence();
    EXPECT_THAT(files_in(joined), ElementsAre("packages/a/src/cart.ts", "packages/b/src/tax.ts"));
    EXPECT_EQ(joined.ambiguous.size(), 2);
}

TEST(Mapping, ACommonNameFollowsTheRootOfTheOtherPaths) {
    Strings files{"p7/src/own.ts"};
    for (int i = 0; i < 400; ++i) {
        files.push_back("p" + std::to_string(i) + "/src/index.ts");
    }
    EXPECT_THAT(credited(files, {"src/index.ts", "src/own.ts"}), ElementsAre("p7/src/index.ts", "p7/src/own.ts"));
    EXPECT_EQ(world_of(files, {"src/index.ts"}).evidence().ambiguous.size(), 400);
}

TEST(Mapping, EachSourceRootIsTried) {
    World world = world_of({"a/util.py", "a/cart.py", "b/util.py", "b/tax.py"}, {});
    world.reports = {{"out/c.xml", cobertura({{".", {"util.py", "cart.py", "tax.py"}}},
                                             {.sources = {"--source", "/ci/a", "/ci/b/"}})}};
    EXPECT_THAT(credited(world), ElementsAre("a/cart.py", "b/tax.py"));
    EXPECT_THAT(keys_of(world.evidence().ambiguous), ElementsAre("a/util.py", "b/util.py"));
}

TEST(Mapping, AnAssemblysNameVouchesForAProjectMountedElsewhere) {
    EXPECT_THAT(credited(shop_world(cobertura({{"Core", {"/app/Cart.cs", "/app/Price.cs"}}}))),
                ElementsAre(cart, price));
    EXPECT_THAT(credited(shop_world(cobertura({{"Other", {"/app/Cart.cs", "/app/Price.cs"}}}))), IsEmpty());
}

TEST(Mapping, APathMapSettlesWhatInferenceCannot) {
    World world = world_of(two_packages, {"src/index.ts", "/app/index.ts"});
    world.path_map = {".=packages/b", "/app=/home/me/shop/packages/a/src/"};
    EXPECT_THAT(credited(world), ElementsAre("packages/a/src/index.ts", "packages/b/src/index.ts"));
    world.path_map = {"/app=nowhere"};
    EXPECT_THAT(error_of([&] { credited(world); }), ::testing::HasSubstr("leads to no folder"));
}

TEST(Mapping, JavaPackagesStartInAnyNumberOfSourceFolders) {
    World world =
        world_of({"a/src/main/java/shop/Cart.java", "b/src/main/java/shop/Cart.java", "a/src/main/java/Main.java"}, {});
    world.files["a/src/main/kotlin/Tax.kt"] = "package shop.tax\n";
    world.files["b/src/main/kotlin/Tax.kt"] = "package other\n";
    world.reports = {
        {"a/target/site/jacoco.xml", jacoco_of({{"Cart.java", "shop"}, {"Tax.kt", "shop/tax"}, {"Main.java", ""}})}};
    EXPECT_THAT(credited(world),
                ElementsAre("a/src/main/java/Main.java", "a/src/main/java/shop/Cart.java", "a/src/main/kotlin/Tax.kt"));
}

TEST(Mapping, GoImportPathsLoseTheirLongestModulePath) {
    World world =
        world_of({}, {"example.invalid/shop/a.go", "example.invalid/shop/v2/a.go", "other.invalid/x/cart/b.go"});
    const std::string source = "package a\n\nfunc F() int { return 1 }\n";
    world.files = {{"go.mod", "module example.invalid/shop\n"},
                   {"a.go", source},
                   {"cart/b.go", source},
                   {"next/go.mod", "module example.invalid/shop/v2\n"},
                   {"next/a.go", source}};
    EXPECT_THAT(credited(world), ElementsAre("a.go", "next/a.go"));
}

TEST(Mapping, AConvertedGoPathKeepsAFolderThatHasTheModulesName) {
    World world = world_of({}, {"api/a.go"});
    const std::string source = "package a\n\nfunc F() int { return 1 }\n";
    world.files = {{"go.mod", "module api\n"}, {"a.go", source}, {"api/a.go", source}};
    EXPECT_THAT(credited(world), ElementsAre("api/a.go"));
    world.reports = {{"out/cover.out", "mode: set\napi/a.go:3.1,3.9 1 1\n"}};
    EXPECT_THAT(credited(world), ElementsAre("a.go"));
}

TEST(Mapping, APathThatSpellsOutAnotherPackageIsNotTheReportsOwn) {
    const std::string report = "packages/a/coverage/lcov.info";
    EXPECT_THAT(credited(two_packages, {"/ci/packages/b/src/index.ts"}, report),
                ElementsAre("packages/b/src/index.ts"));
    EXPECT_THAT(credited(two_packages, {"/ci/packages/a/src/index.ts", "/ci/packages/b/src/index.ts"}, report),
                ElementsAre("packages/a/src/index.ts", "packages/b/src/index.ts"));
    EXPECT_THAT(credited({"src/Program.cs", "tests/Program.cs"}, {"/ci/src/Program.cs"}, "tests/results/lcov.info"),
                ElementsAre("src/Program.cs"));
}

TEST(Mapping, RelativePathsOfAReportInOnePackageNeverStartFromAnother) {
    World world = world_of(two_packages, {"src/tax.ts"}, "packages/a/coverage/lcov.info");
    world.files["packages/a/package.json"] = R"({"name": "a"})";
    EXPECT_THAT(credited(world), IsEmpty());
}

TEST(Mapping, ACopyInsideTheCheckoutIsNoMatchHoweverManyFilesItHas) {
    const Strings files{"src/core/a.c", "src/core/b.c", "src/core/c.c"};
    EXPECT_THAT(credited(files, {"/ci/src/core/a.c", "/ci/stage/src/core/b.c"}), ElementsAre("src/core/a.c"));
    for (const std::string root : {"/ci/", ""}) {
        EXPECT_THAT(
            credited(files, {root + "src/core/a.c", root + "vendor/x/src/core/b.c", root + "vendor/x/src/core/c.c"}),
            ElementsAre("src/core/a.c"));
    }
    for (const std::string folder : {"build/lib/", "third_party/x/", "/home/me/shop/dist/"}) {
        EXPECT_THAT(credited(files, {folder + "src/core/a.c"}), IsEmpty()) << folder;
    }
}

TEST(Mapping, ACheckoutMayLieInAFolderWithTheNameOfABuildFolder) {
    for (const std::string root : {"/build/", "/var/build/", "build/shop/", "/home/runner/work/homebrew/homebrew/"}) {
        EXPECT_THAT(credited({"src/a.c"}, {root + "src/a.c"}), ElementsAre("src/a.c")) << root;
    }
}

TEST(Mapping, BareDrivesAndASourceOfOneSlashAreJoinedToTheFileName) {
    for (const Strings& sources : {Strings{"C:", "D:"}, Strings{"/"}}) {
        EXPECT_THAT(credited(shop_world(cobertura({{"Core", {"git\\app\\src\\core\\cart.cs"}}}, {.sources = sources}))),
                    ElementsAre(cart));
    }
}

TEST(Mapping, PackagesAsGcovrAndPesterWriteThemAreFolders) {
    World world = world_of({"src/db/store.c", "lib/v1.2/tax.c", "shop/a/b/Cart.ps1", "shop/shop/Main.ps1"}, {});
    world.reports = {
        {"out/jacoco.xml",
         jacoco_of(
             {{"store.c", "src.db"}, {"tax.c", "lib/v1.2"}, {"a/b/Cart.ps1", "shop/a/b"}, {"Main.ps1", "shop/shop"}})}};
    EXPECT_EQ(credited(world).size(), 4);
}

}  // namespace covscope::testing
