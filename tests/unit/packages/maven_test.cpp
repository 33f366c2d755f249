#include <gmock/gmock.h>

#include "support/discovered.hpp"

namespace covscope::testing {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

namespace {

std::string pom(const std::string& artifact, const std::string& more = "") {
    return "<project><groupId>shop</groupId><artifactId>" + artifact + "</artifactId>" + more + "</project>";
}

const std::string under_parent = "<parent><groupId>shop</groupId><artifactId>parent</artifactId></parent>";

}  // namespace

TEST(Maven, AllOfSrcMainShipsWhateverItsPackagesAreCalled) {
    expect_standings({{"pom.xml", pom("shop")}, {"src/it/a/pom.xml", "<@"}},
                     {{"src/main/java/com/example/test/A.java", "ships"},
                      {"src/main/kotlin/B.kt", "ships"},
                      {"src/main/scala/C.scala", "ships"},
                      {"src/main/java11/A.java", "conditional"},
                      {"src/main/java-templates/V.java", "conditional"},
                      {"src/test/java/A.java", "unshipped"},
                      {"src/it/a/src/main/java/A.java", "unshipped"},
                      {"src/main/resources/archetype/A.java", "unshipped"},
                      {"src/it/a/check.sh", "unshipped"},
                      {"new/src/main/java/A.java", "left out"}});
}

TEST(Maven, SourceFoldersAreInheritedAndSeeTheChildsProperties) {
    const std::string parent = pom("parent", R"(<packaging>pom</packaging><properties><code>java</code></properties>
        <build><sourceDirectory>${project.basedir}/${code}</sourceDirectory>
        <testSourceDirectory>checks</testSourceDirectory></build>)");
    expect_standings({{"parent/pom.xml", parent},
                      {"a/pom.xml", pom("a", under_parent)},
                      {"b/pom.xml", pom("b", under_parent + "<properties><code>..\\shared</code></properties>")}},
                     {{"a/java/A.java", "ships"}, {"a/checks/A.java", "unshipped"}, {"shared/B.java", "ships"}});
}

TEST(Maven, BuildHelperAddsFolders) {
    const auto helper = [](const std::string& goal, const std::string& folder) {
        return "<build><plugins><plugin><artifactId>build-helper-maven-plugin</artifactId><executions><execution>"
               "<goals><goal>" +
               goal + "</goal></goals><configuration><sources><source>" + folder +
               "</source></sources></configuration></execution></executions></plugin></plugins></build>";
    };
    expect_standings({{"a/pom.xml", pom("a", helper("add-source", "extra"))},
                      {"b/pom.xml", pom("b", helper("add-test-source", "src") + "<profiles><profile><id>new</id>" +
                                                 helper("add-source", "new") + "</profile></profiles>")}},
                     {{"a/extra/A.java", "ships"},
                      {"b/src/B.java", "unshipped"},
                      {"b/src/main/java/B.java", "ships"},
                      {"b/new/B.java", "conditional"}});
}

TEST(Maven, APropertyThatNeverResolvesMakesTheModuleIncomplete) {
    const Discovered found(
        {{"pom.xml", pom("parent", under_parent + "<properties><a>${a}${a}</a></properties>"
                                                  "<build><sourceDirectory>${a}</sourceDirectory></build>")},
         {"src/A.java", ""}});
    EXPECT_THAT(found["parent"].incomplete, HasSubstr("source folder"));
    EXPECT_THAT(found["parent"].sources, ElementsAre("src/A.java"));
}

TEST(Maven, ReferencesLeaveOutTheTestScope) {
    const std::string dependencies = R"(<dependencies>
        <dependency><groupId>${project.groupId}</groupId><artifactId>b</artifactId></dependency>
        <dependency><groupId>shop</groupId><artifactId>c</artifactId><scope>test</scope></dependency></dependencies>)";
    const Discovered found({{"a/pom.xml", pom("a", dependencies)},
                            {"b/pom.xml", pom("b")},
                            {"c/pom.xml", pom("c")},
                            {"a/src/main/java/A.java", ""},
                            {"b/src/main/java/B.java", ""},
                            {"c/src/main/java/SumBenchmark.java", ""}});
    EXPECT_THAT(found["a"].references, ElementsAre("b/pom.xml|b"));
    EXPECT_THAT(found["a"].binaries, ElementsAre("a.jar"));
    EXPECT_THAT(found.roles(), ElementsAre("a shipped", "b shipped", "c benchmark?"));
}

TEST(Maven, TheOnlyModuleShipsEvenIfItKeptTheNameDemo) {
    EXPECT_THAT(Discovered({{"backend/pom.xml", pom("demo")}, {"backend/src/main/java/A.java", ""}}).roles(),
                ElementsAre("demo shipped"));
}

TEST(Maven, ATestModuleInAGradleRepositoryStaysExempt) {
    const Discovered found({{"build.gradle", ""},
                            {"src/main/java/A.java", ""},
                            {"maven-tests/pom.xml", pom("maven-tests")},
                            {"maven-tests/src/main/java/B.java", ""}});
    EXPECT_THAT(found.roles(), ElementsAre("maven-tests test?", "root shipped"));
}

TEST(Maven, AProfilesModuleThatIsNotHereIsAGap) {
    const Discovered found(
        {{"pom.xml",
          pom("all", "<profiles><profile><modules>\n<module>gone</module></modules></profile></profiles>")}});
    ASSERT_EQ(found.all().gaps.size(), 1U);
    EXPECT_EQ(found.all().gaps[0].where.text(), "pom.xml:2");
}

TEST(Maven, RefusesARunawayChainOfParents) {
    std::map<std::string, std::string> chain;
    for (int i = 0; i < 70; ++i) {
        const std::string name = std::to_string(i);
        chain[name + "/pom.xml"] = pom(name, replace_all(under_parent, ">parent<", ">" + std::to_string(i + 1) + "<"));
    }
    EXPECT_EQ(discovery_error(chain), "0/pom.xml: it has more parents than the limit of 64");
}

TEST(Maven, AnXmlFileThatIsNoPomIsAnError) {
    EXPECT_THAT(discovery_error({{"pom.xml", "\n<settings/>"}}), StartsWith("pom.xml:2:"));
    EXPECT_THAT(discovery_error({{"pom.xml", "<project/>"}}), HasSubstr("artifactId"));
}

TEST(Maven, ALibraryOfPageObjectsIsForTestsAndAScraperIsNot) {
    const auto role_with = [](const Strings& artifacts, const std::string& packaging = "jar") {
        std::string pom = "<project><artifactId>ui</artifactId><packaging>" + packaging + "</packaging><dependencies>";
        for (const std::string& artifact : artifacts) {
            pom += "<dependency><artifactId>" + artifact + "</artifactId></dependency>";
        }
        return Discovered({{"ui/pom.xml", pom + "</dependencies></project>"},
                           {"ui/src/main/java/Page.java", ""},
                           {"web/pom.xml", "<project><artifactId>web</artifactId></project>"},
                           {"web/src/main/java/Cart.java", ""}})
            .roles()
            .front();
    };
    EXPECT_EQ(role_with({"selenium-java", "cucumber-java"}), "ui test?");
    EXPECT_EQ(role_with({"selenium-java", "cucumber-java"}, "war"), "ui shipped");
    EXPECT_EQ(role_with({"selenium-java", "jsoup"}), "ui shipped");
    EXPECT_EQ(role_with({"cucumber-java"}), "ui shipped");
}

}  // namespace covscope::testing
