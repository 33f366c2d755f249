#include "shipping/names.hpp"

#include <gmock/gmock.h>

#include "shipping/folders.hpp"
#include "shipping/vocabulary.hpp"

namespace covscope::testing {

using ::testing::ElementsAre;

TEST(Names, WordsEndAtPunctuationCapitalsAndTrailingDigits) {
    EXPECT_THAT(shipping::words_in_name("Shop.APITests2"), ElementsAre("shop", "api", "tests"));
    EXPECT_THAT(shipping::words_in_name("shop-e2e"), ElementsAre("shop", "e2e"));
    EXPECT_THAT(shipping::words_in_name("3rd.cartUI_v2"), ElementsAre("rd", "cart", "ui", "v"));
}

TEST(Names, OnlyAWholeStemIsLeftOut) {
    EXPECT_THAT(shipping::words_after({"speed", "test"}, "SpeedTest.Cli"), ElementsAre("cli"));
    EXPECT_THAT(shipping::words_after({"speed", "test"}, "Speed.Cli"), ElementsAre("speed", "cli"));
}

TEST(Names, AProjectIsKnownByItsFileAndAPackageByItsLastSegment) {
    EXPECT_EQ(shipping::short_name({.name = "shop", .manifest = "a/Cli.csproj", .system = BuildSystem::msbuild}),
              "Cli");
    EXPECT_EQ(shipping::short_name({.name = "@shop/ui", .manifest = "a/package.json", .system = BuildSystem::npm}),
              "ui");
}

TEST(Names, ASourceSetSaysWhatItIsFor) {
    for (const char* name : {"testFixtures", "funTest", "smoke-test", "it", "integration", "e2eMain"}) {
        EXPECT_EQ(shipping::role_of_source_set(name), Role::test) << name;
    }
    EXPECT_EQ(shipping::role_of_source_set("microBenchmarks"), Role::benchmark);
    EXPECT_EQ(shipping::role_of_source_set("site"), Role::sample);
    EXPECT_EQ(shipping::role_of_source_set("items"), std::nullopt);
}

TEST(Names, APatternNamesAFileOnlyByAWholeWordOtherThanItsExtension) {
    EXPECT_TRUE(shipping::pattern_names("**/*Migration.cs", "src/AddMigration.cs"));
    EXPECT_TRUE(shipping::pattern_names("*.Cli.dll", "Shop.Cli"));
    EXPECT_TRUE(shipping::pattern_names("src/{cart,tax}.ts", "lib/cart.ts"));
    EXPECT_FALSE(shipping::pattern_names("src/*test*", "src/Contest.cs"));
    EXPECT_FALSE(shipping::pattern_names("{cart,tax}.ts", "lib/mail.ts"));
    EXPECT_FALSE(shipping::pattern_names("*.cs", "Cart.cs"));
}

TEST(Names, VendorIsAFolderOfCopiesOnlyAtTheTop) {
    EXPECT_TRUE(shipping::is_vendored_folder("vendor/zip"));
    EXPECT_TRUE(shipping::is_vendored_folder("src/third_party"));
    EXPECT_FALSE(shipping::is_vendored_folder("src/vendor"));
}

TEST(Names, SettingsInCopiesAndTemplatesAreNotTheRepositorysButSharedPipelineStepsAre) {
    EXPECT_TRUE(shipping::is_bystander("third_party/zip/.coveragerc"));
    EXPECT_TRUE(shipping::is_bystander("templates/.coveragerc"));
    EXPECT_TRUE(shipping::is_bystander("samples/ci.yml"));
    EXPECT_FALSE(shipping::is_bystander("templates/ci.yml"));
}

TEST(Names, OnlyScriptsAreServedAsStaticFiles) {
    EXPECT_NE(shipping::doubt_by_folder("src/main/resources/static/menu.js"), "");
    EXPECT_EQ(shipping::doubt_by_folder("static/menu.py"), "");
}

TEST(Names, OfFoldersAndFilesAnswerTheQuestionsOfOtherAreas) {
    EXPECT_TRUE(shipping::suggests_tests("spec/cart.rb"));
    EXPECT_TRUE(shipping::suggests_tests("E2E/cart.ts"));
    EXPECT_TRUE(shipping::holds_repository_scripts(".github/workflows"));
    EXPECT_FALSE(shipping::is_named_as_generated("cart_test.go"));
    EXPECT_TRUE(shipping::holds_installed_packages("lib/shop-1.0.egg"));
    EXPECT_TRUE(shipping::is_package_file("zip.gemspec"));
    EXPECT_TRUE(shipping::is_package_file("Zip.csproj"));
    EXPECT_EQ(shipping::role_of_word("xtask"), Role::tool);
}

}  // namespace covscope::testing
