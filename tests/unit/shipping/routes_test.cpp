#include <gmock/gmock.h>

#include "support/discovered.hpp"

namespace covscope::testing {
namespace {

std::map<std::string, std::string> application_on(const std::string& framework) {
    return {{"package.json", R"({"dependencies": {")" + framework + R"(": "1"}})"}};
}

}  // namespace

TEST(Routes, ShipWhateverTheirFolderIsCalled) {
    for (const auto& [framework, route] :
         std::map<std::string, std::string>{{"next", "app/(shop)/third-party/[id]/page.tsx"},
                                            {"nuxt", "server/api/external/rates.get.ts"},
                                            {"@sveltejs/kit", "src/routes/vendor/+page.svelte"},
                                            {"astro", "src/pages/generated/feed.ts"},
                                            {"gatsby", "src/pages/test/index.jsx"},
                                            {"expo-router", "app/examples/index.tsx"},
                                            {"@remix-run/dev", "app/routes/vendor/route.ts"},
                                            {"@tanstack/react-router", "src/routes/deps/index.tsx"}}) {
        expect_standings(application_on(framework), {{route, "ships"}});
        EXPECT_NE(Discovered({*application_on("react").begin(), {route, ""}}).standing(route), "ships") << route;
    }
}

TEST(Routes, TakeTheFilesBesideThemAlongButNotTheFoldersBelow) {
    expect_standings(application_on("next"), {{"app/vendor/page.tsx", "ships"},
                                              {"app/vendor/Table.tsx", "ships"},
                                              {"app/vendor/page.test.tsx", "unshipped"},
                                              {"app/vendor/third_party/zip.js", "unshipped"},
                                              {"app/external/zip.js", "unshipped?"}});
}

TEST(Routes, AreNotTheTestsAmongThem) {
    expect_standings(application_on("gatsby"), {{"src/pages/index.jsx", "ships"},
                                                {"src/pages/__mocks__/db.js", "unshipped"},
                                                {"src/pages/vendor/a.test.js", "unshipped"}});
    expect_standings(application_on("nuxt"),
                     {{"pages/tests/a.test.tsx", "unshipped"}, {"pages/tests/util.ts", "unshipped?"}});
}

TEST(Routes, OfAnNxProjectAreKnownByItsSettingsFile) {
    expect_standings(
        {{"package.json", "{}"}, {"nx.json", "{}"}, {"apps/web/project.json", "{}"}, {"apps/web/next.config.js", ""}},
        {{"apps/web/src/app/vendor/page.tsx", "ships"}});
}

}  // namespace covscope::testing
