#include <gmock/gmock.h>

#include "support/discovered.hpp"

// Tests of component discovery for Bundler, Composer, pub, SwiftPM, Bazel and Nx.
namespace covscope::testing {
namespace {

using ::testing::ElementsAre;

}  // namespace

TEST(Bundler, LibAndAppShip) {
    expect_standings({{"Gemfile", "gem 'rails'\n"}}, {{"app/models/cart.rb", "ships"},
                                                      {"lib/tax.rb", "ships"},
                                                      {"config/routes.rb", "unshipped"},
                                                      {"db/migrate/1_add.rb", "unshipped"},
                                                      {"spec/cart_spec.rb", "unshipped"}});
}

TEST(Bundler, AGemspecNamesItsGem) {
    const Discovered found({{"Gemfile", "gemspec\n"},
                            {"x.gemspec", "Gem::Specification.new do |s|\n  s.name = 'shop'\nend\n"},
                            {"lib/shop.rb", "def a\n  1\nend\n"}});
    EXPECT_EQ(found["shop"].manifest, "x.gemspec");
    EXPECT_TRUE(found["shop"].required);
}

TEST(Composer, AutoloadShipsAndAutoloadDevDoesNot) {
    expect_standings({{"composer.json", R"({"autoload": {"psr-4": {"Shop\\": ["src/"]}, "files": ["boot.php"]},
                                            "autoload-dev": {"classmap": ["src/Checks"]}})"}},
                     {{"src/Cart.php", "ships"},
                      {"boot.php", "ships"},
                      {"src/Checks/Fake.php", "unshipped"},
                      {"views/page.php", "conditional"}});
    EXPECT_THAT(discovery_error({{"composer.json", "{\n\"name\": }"}}), ::testing::StartsWith("composer.json:2: "));
}

TEST(Pub, LibShips) {
    expect_standings({{"pubspec.yaml", "name: shop\ndependencies:\n"}}, {{"lib/src/cart.dart", "ships"},
                                                                         {"lib/src/cart.g.dart", "unshipped"},
                                                                         {"bin/shop.dart", "conditional"},
                                                                         {"tool/release.dart", "unshipped"},
                                                                         {"example/main.dart", "unshipped"},
                                                                         {"test/cart_test.dart", "unshipped"}});
}

TEST(SwiftPm, EachTargetIsAComponent) {
    const std::string code = "func next(n: Int) -> Int { return n + 1 }\n";
    const Discovered found({{"Package.swift", R"(let package = Package(name: "Shop", targets: [
        .target(name: "Cart", dependencies: [.target(name: "Tax")], exclude: ["Old.swift"]),
        .target(name: "Tax", path: "Money"),
        .testTarget(name: "CartChecks", dependencies: ["Cart"])]))"},
                            {"Sources/Cart/Cart.swift", code},
                            {"Sources/Cart/Old.swift", code},
                            {"Money/Tax.swift", code},
                            {"Tests/CartChecks/Checks.swift", code}});
    EXPECT_THAT(found.roles(), ElementsAre("Cart shipped", "CartChecks test", "Tax shipped"));
    EXPECT_THAT(found["Cart"].sources, ElementsAre("Sources/Cart/Cart.swift"));
    EXPECT_THAT(found["Tax"].sources, ElementsAre("Money/Tax.swift"));
}

TEST(Bazel, APackageHasWhatItsRulesList) {
    expect_standings({{"MODULE.bazel", ""}, {"cart/BUILD.bazel", R"(
cc_library(name = "cart", srcs = glob(["*.cc"], exclude = ["check.cc", "old.cc", "win.cc"]) + select({":windows": ["win.cc"]}))
cc_test(name = "check", srcs = ["check.cc"], deps = [":cart"])
)"}},
                     {{"cart/cart.cc", "ships"},
                      {"cart/check.cc", "unshipped"},
                      {"cart/win.cc", "conditional"},
                      {"cart/old.cc", "left out"}});
}

TEST(Bazel, OnlyBazelsOwnMarksMakeARuleATest) {
    expect_standings({{"MODULE.bazel", ""}, {"keys/BUILD", R"(
attestation_library(name = "keys", srcs = ["keys.cc"])
cc_library(name = "stub", srcs = ["stub.cc"], testonly = True)
own_cc_test(name = "check", srcs = ["check.cc"])
)"}},
                     {{"keys/keys.cc", "ships"}, {"keys/stub.cc", "unshipped"}, {"keys/check.cc", "unshipped"}});
}

TEST(Bazel, LeavesAFileToTheBuildThatHasItAlready) {
    const Discovered found({{"WORKSPACE", ""},
                            {"go.mod", "module shop\n"},
                            {"BUILD", "go_library(name = 'a', srcs = ['a.go'])"},
                            {"a.go", "package shop\nfunc A() int { return 1 }\n"}});
    EXPECT_THAT(found.roles(), ElementsAre("shop shipped"));
}

TEST(SecondBuilds, CMakeNeedNotBeConfiguredBesideThemOrInASample) {
    const auto gaps = [](std::map<std::string, std::string> files, const std::string& folder = "") {
        files[folder + "CMakeLists.txt"] = "cmake_minimum_required(VERSION 3.20)\nproject(shop)\n";
        return Discovered(files).all().gaps.size();
    };
    const std::string rule = "any_library(name = 'a', srcs = glob(['*']))\n";
    EXPECT_EQ(gaps({{"MODULE.bazel", ""}, {"BUILD", rule}, {"a.c", "int a() { return 1; }\n"}}), 0U);
    EXPECT_EQ(gaps({{"MODULE.bazel", ""}, {"BUILD", rule}, {"a.java", "class A { int a() { return 1; } }\n"}}), 1U);
    for (const std::string name : {"shop_example", "shop"}) {
        EXPECT_EQ(gaps({{"app/pubspec.yaml", "name: " + name},
                        {"app/lib/main.dart", "void main() { run(); }\n"},
                        {"core/pubspec.yaml", "name: core"},
                        {"core/lib/core.dart", "void run() { go(); }\n"}},
                       "app/linux/"),
                  name == "shop" ? 1U : 0U);
    }
}

TEST(Nx, AProjectTakesItsFilesAndItsImportsAreItsGraph) {
    const std::string code = "export function next(n: number) { return n + 1; }\n";
    const Discovered found(
        {{"package.json", R"({"name": "acme", "private": true})"},
         {"nx.json", "{}"},
         {"tsconfig.base.json", R"({"compilerOptions": {"paths": {"@acme/cart": ["libs/cart/src/index.ts"]}}})"},
         {"libs/cart/project.json", R"({"name": "cart"})"},
         {"libs/cart/src/index.ts", code},
         {"libs/cart/jest.config.ts", "export default {};"},
         {"apps/web/project.json", R"({"name": "web", "projectType": "application"})"},
         {"apps/web/src/main.ts", "import { next } from '@acme/cart';\nnext(1);\n"}});
    EXPECT_THAT(found.roles(), ElementsAre("cart shipped", "web shipped"));
    EXPECT_THAT(found["cart"].sources, ElementsAre("libs/cart/src/index.ts"));
    ASSERT_EQ(found["web"].facts.uses.size(), 1U);
    EXPECT_EQ(found["web"].facts.uses[0].name, found["cart"].key());
}

TEST(SwiftPm, CompilesNoDocumentationResourceOrHiddenFile) {
    expect_standings(
        {{"Package.swift", R"(let p = Package(targets: [.target(name: "Shop", resources: [.copy("Forms")])]))"}},
        {{"Sources/Shop/Cart.swift", "ships"},
         {"Sources/Shop/Shop.docc/Steps/one.swift", "unshipped"},
         {"Sources/Shop/Try.playground/Contents.swift", "unshipped"},
         {"Sources/Shop/.old/Cart.swift", "unshipped"},
         {"Sources/Shop/Forms/Empty.swift", "unshipped"}});
}

TEST(SwiftPm, LooksInEachOfItsUsualFolders) {
    const std::string targets = R"(let p = Package(targets: [.target(name: "Shop"), .testTarget(name: "Checks")]))";
    expect_standings({{"Package.swift", targets}},
                     {{"srcs/Shop/Cart.swift", "ships"}, {"Sources/Checks/A.swift", "unshipped"}});
    expect_standings({{"Package.swift", targets}}, {{"Source/Cart.swift", "ships"}});
}

TEST(Bazel, ASelectMakesOnlyItsOwnTermConditional) {
    expect_standings(
        {{"MODULE.bazel", ""}, {"BUILD", R"(cc_library(name = "a", srcs = select({":x": ["win.cc"]}) + ["cart.cc"]))"}},
        {{"win.cc", "conditional"}, {"cart.cc", "ships"}});
}

TEST(Bazel, APackagesDefaultForTestonlyHoldsUnlessARuleOverridesIt) {
    expect_standings({{"MODULE.bazel", ""},
                      {"BUILD",
                       "package(default_testonly = True)\ncc_library(name = 'a', srcs = ['fake.cc'])\n"
                       "cc_library(name = 'b', srcs = ['cart.cc'], testonly = False)"}},
                     {{"fake.cc", "unshipped"}, {"cart.cc", "ships"}});
}

TEST(Bazel, ARuleMayListAFileOfAnotherPackage) {
    expect_standings({{"MODULE.bazel", ""},
                      {"a/BUILD", "exports_files(['rate.cc'])"},
                      {"b/BUILD", "cc_library(name = 'b', srcs = ['//a:rate.cc'])"}},
                     {{"a/rate.cc", "ships"}, {"a/old.cc", "left out"}});
}

TEST(Bazel, AnIgnoredFolderHoldsNoPackageAndNoSource) {
    const std::string rule = "cc_library(name = 'a', srcs = glob(['**/*.cc']))";
    for (const auto& [path, text] : std::map<std::string, std::string>{
             {".bazelignore", "# a\nlib/old/\n"}, {"REPO.bazel", "ignore_directories(['**/old'])"}}) {
        expect_standings({{"MODULE.bazel", ""}, {path, text}, {"BUILD", rule}, {"lib/old/BUILD", rule}},
                         {{"lib/cart.cc", "ships"}, {"lib/old/cart.cc", "unowned"}});
    }
}

TEST(Composer, AStarInAClassmapPathIsAnyName) {
    expect_standings(
        {{"composer.json", R"({"autoload": {"classmap": ["addons/*/lib/", "core/*.php"]}})"}},
        {{"addons/tax/lib/Rate.php", "ships"}, {"core/Cart.php", "ships"}, {"addons/tax/Setup.php", "conditional"}});
}

TEST(Composer, LaravelsDatabaseFolderDoesNotShipThoughItIsAutoloaded) {
    const std::string autoload = R"({"autoload": {"psr-4": {"A\\": "app/", "S\\": "database/seeders/"}})";
    expect_standings({{"composer.json", autoload + R"(, "require": {"laravel/framework": "12"}})"}},
                     {{"app/Cart.php", "ships"}, {"database/seeders/Seed.php", "unshipped"}});
    expect_standings({{"composer.json", autoload + "}"}}, {{"database/seeders/Seed.php", "ships"}});
}

TEST(Pub, TheDesktopHostsOfAFlutterApplicationNeedNoBuildFolder) {
    const auto with = [](const std::string& dependency) {
        return std::map<std::string, std::string>{
            {"pubspec.yaml", "name: shop\ndependencies:\n  " + dependency + ":\n"},
            {"lib/main.dart", ""},
            {"linux/CMakeLists.txt", "project(runner)"},
            {"linux/main.cc", ""}};
    };
    const Discovered found(with("flutter"));
    EXPECT_EQ(found.all().gaps.size(), 0);
    EXPECT_EQ(found.standing("linux/main.cc"), "conditional");
    EXPECT_EQ(Discovered(with("http")).all().gaps.size(), 1);
}

}  // namespace covscope::testing
