#include <gmock/gmock.h>

#include "support/discovered.hpp"

namespace covscope::testing {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

TEST(Gradle, ReadsIncludesInGroovyAndKotlin) {
    for (const auto& [name, script] : std::map<std::string, std::string>{
             {"settings.gradle",
              "rootProject.name = 'shop'\ninclude 'cart',\n  ':libs:tax' // , 'no'\ninclude 'till'\n"
              "project(':till').projectDir = new File(settingsDir, 'apps/pos')"},
             {"settings.gradle.kts",
              "rootProject.name = \"shop\"\ninclude(\n\"cart\", \":libs:tax\",\n); include(\"till\")\n"
              "project(\":till\").projectDir = file(\"$rootDir/apps/pos\")"}}) {
        const Discovered found({{name, script},
                                {"src/main/java/A.java", ""},
                                {"cart/src/main/java/A.java", ""},
                                {"libs/tax/src/main/kotlin/A.kt", ""},
                                {"apps/pos/src/main/groovy/A.groovy", ""}});
        EXPECT_THAT(found.roles(), ElementsAre("cart shipped", "shop shipped", "tax shipped", "till shipped")) << name;
        EXPECT_THAT(found.all().gaps, IsEmpty());
    }
}

TEST(Gradle, ComputedIncludesAreAGapAndTheLayoutDecides) {
    const Discovered found({{"settings.gradle", "\nfile('m').eachDir {\n  include \"m:${it.name}\"\n}"},
                            {"m/a/a.gradle", ""},
                            {"m/a/src/main/java/A.java", ""},
                            {"m/b/src/main/java/B.java", ""}});
    EXPECT_THAT(found.roles(), ElementsAre("a shipped", "b shipped"));
    EXPECT_EQ(found["a"].manifest, "m/a/a.gradle");
    ASSERT_EQ(found.all().gaps.size(), 1U);
    EXPECT_EQ(found.all().gaps[0].where.text(), "settings.gradle:3");
}

TEST(Gradle, ProjectsOfOneNameAreCalledByTheirPaths) {
    EXPECT_THAT(Discovered({{"settings.gradle", "include 'a:api', 'b:api'"},
                            {"a/api/src/main/java/A.java", ""},
                            {"b/api/src/main/java/B.java", ""}})
                    .roles(),
                ElementsAre("a:api shipped", "b:api shipped"));
}

TEST(Gradle, AWordInACamelCaseNameExemptsWeakly) {
    EXPECT_THAT(Discovered({{"settings.gradle", "include 'smokeTest'"},
                            {"src/main/java/A.java", ""},
                            {"smokeTest/src/main/java/B.java", ""}})
                    .roles(),
                ElementsAre("root shipped", "smokeTest test?"));
}

TEST(Gradle, BuildLogicIsATool) {
    const Discovered found(
        {{"settings.gradle.kts", "pluginManagement {\n includeBuild(\"gradle/plugins\")\n}\nincludeBuild(\"sdk\")"},
         {"buildSrc/src/main/groovy/A.groovy", ""},
         {"gradle/plugins/build.gradle.kts", ""},
         {"gradle/plugins/src/main/kotlin/A.kt", ""},
         {"sdk/settings.gradle", ""},
         {"sdk/src/main/java/A.java", ""}});
    EXPECT_THAT(found.roles(), ElementsAre("buildSrc tool", "plugins tool", "sdk shipped"));
}

TEST(Gradle, VariantsAndOtherPlatformsAreConditional) {
    expect_standings({{"build.gradle.kts", ""}}, {{"src/commonMain/kotlin/A.kt", "ships"},
                                                  {"src/jvmMain/kotlin/A.kt", "ships"},
                                                  {"src/iosMain/kotlin/A.kt", "conditional"},
                                                  {"jvm/src/A.kt", "ships"},
                                                  {"js/src/A.kt", "conditional"},
                                                  {"jvm/test/A.kt", "unshipped?"},
                                                  {"src/release/java/A.java", "conditional"},
                                                  {"src/commonTest/kotlin/A.kt", "unshipped"},
                                                  {"src/testFixtures/java/A.java", "unshipped"},
                                                  {"src/androidTest/java/A.java", "unshipped"},
                                                  {"src/jmh/java/A.java", "unshipped"}});
}

TEST(Gradle, AProjectWithNoCodeForTheJvmIsNotRequired) {
    const Discovered found({{"settings.gradle", "include 'web', 'phone'"},
                            {"web/src/jsMain/kotlin/A.kt", "fun f() = g()"},
                            {"phone/src/androidMain/kotlin/A.kt", "fun f() = g()"}});
    EXPECT_FALSE(found["web"].required);
    EXPECT_TRUE(found["phone"].required);
}

TEST(Gradle, RefusesRunawayNesting) {
    EXPECT_EQ(discovery_error({{"build.gradle", std::string(65, '{') + std::string(65, '}')}}),
              "build.gradle:1: blocks nest deeper than the limit of 64");
}

TEST(Gradle, FollowsLiteralSourceFolders) {
    expect_standings({{"settings.gradle", "include 'a', 'b'"},
                      {"build.gradle",
                       "subprojects {\n sourceSets {\n main { java { srcDirs = ['code'] } }\n"
                       " test.java.srcDirs += \"$projectDir/checks\"\n }\n}"},
                      {"b/build.gradle.kts", "sourceSets[\"main\"].kotlin.srcDir(\"${rootDir}/shared\")"}},
                     {{"a/code/A.java", "ships"}, {"a/checks/A.java", "unshipped"}, {"shared/B.kt", "ships"}});
}

TEST(Gradle, AComputedSourceFolderMakesTheProjectIncomplete) {
    const Discovered found(
        {{"build.gradle", "jar { from sourceSets.main.java.srcDirs.first() }\nsourceSets.main.java.srcDir(extra)"},
         {"src/main/java/A.java", ""}});
    EXPECT_THAT(found["root"].incomplete, HasSubstr("line 2"));
}

TEST(Gradle, ReferencesLeaveOutTestConfigurations) {
    const Discovered found({{"settings.gradle", "include 'a', 'b', 'cart-api', 'testing'"},
                            {"a/build.gradle.kts", R"(base { archivesName.set("shop-a") }
                                dependencies { api(project(":b")); implementation(projects.cartApi)
                                               testImplementation(project(":testing")) }
                                kotlin { sourceSets { commonTest.dependencies { implementation(projects.testing) } } })"},
                            {"a/src/main/java/A.java", ""},
                            {"b/src/main/java/A.java", ""},
                            {"cart-api/src/main/java/A.java", ""},
                            {"testing/src/main/java/A.java", ""}});
    EXPECT_THAT(found["a"].references, ElementsAre("settings.gradle|b", "settings.gradle|cart-api"));
    EXPECT_THAT(found["a"].binaries, Contains("shop-a.jar"));
    EXPECT_THAT(found.roles(), Contains("testing test?"));
}

TEST(Gradle, AScriptThatIsCutShortIsAnErrorButARegularExpressionIsNot) {
    EXPECT_THAT(discovery_error({{"settings.gradle.kts", "\ninclude(\"a\","}}), StartsWith("settings.gradle.kts:2:"));
    EXPECT_EQ(discovery_error({{"build.gradle", "def open = ~/\\(/\n"}}), "");
}

}  // namespace covscope::testing
