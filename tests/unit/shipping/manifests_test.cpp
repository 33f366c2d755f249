// Tests of which broken or incomplete manifests covscope ignores silently.
#include <gmock/gmock.h>

#include "support/discovered.hpp"

namespace covscope::testing {

using ::testing::ElementsAre;

TEST(BrokenManifests, OnlyThoseOfFixturesAndTemplatesArePassedOver) {
    const auto discover = [](const char* path) {
        const Discovered found(std::map<std::string, std::string>{{path, "<Project"}});
    };
    for (const char* path : {"tests/fixtures/A.Tests.csproj", "src/{{name}}.csproj", "tests/Odd/Odd.csproj",
                             "samples/a/b/A.csproj", "third_party/ZipTests.csproj"}) {
        EXPECT_NO_THROW(discover(path)) << path;
    }
    for (const char* path : {"src/A/A.csproj", "tests/A.Tests/A.Tests.csproj", "samples/A/A.csproj",
                             "scripts/a/b/A.csproj", "benchmarks/a/b/A.csproj"}) {
        EXPECT_THROW(discover(path), Error) << path;
    }
}

TEST(BrokenManifests, AnUnconfiguredProjectIsAGapUnlessItIsATestOrASample) {
    const auto gaps_with = [](const std::string& folder) {
        return Discovered({{folder + "/CMakeLists.txt", "project(a)"},
                           {"shop-demo/package.json", R"({"name": "demo"})"},
                           {"shop-demo/index.js", ""},
                           {"web/package.json", R"({"name": "web"})"},
                           {"web/index.js", ""}})
            .all()
            .gaps.size();
    };
    EXPECT_EQ(gaps_with("native"), 1);
    EXPECT_EQ(gaps_with("tools"), 1);
    EXPECT_EQ(gaps_with("tests/native"), 0);
    EXPECT_EQ(gaps_with("shop-demo/native"), 0);
}

TEST(BrokenManifests, ACopyOfAPackagesManifestInItsOutputIsNotRead) {
    EXPECT_THAT(Discovered({{"web/package.json", R"({"name": "web"})"},
                            {"web/index.js", ""},
                            {"web/dist/package.json", "{"},
                            {"web/dist/index.js", ""}})
                    .roles(),
                ElementsAre("web shipped"));
}

}  // namespace covscope::testing
