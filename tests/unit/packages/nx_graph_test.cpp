#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "support/discovered.hpp"

namespace covscope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// The names of the packages that `web` uses, in a workspace that consists of `web`, `cart` and `tax`.
Strings used_by_web(std::map<std::string, std::string> files) {
    files.insert(
        {{"package.json", R"({"workspaces": ["p/*"], "devDependencies": {"@nx/js": "22"}})"},
         {"p/web/package.json", R"({"name": "web"})"},
         {"p/web/main.ts", ""},
         {"p/cart/package.json", R"({"name": "cart", "version": "2.1.0", "private": true, "main": "index.ts"})"},
         {"p/cart/index.ts", ""},
         {"p/tax/package.json", R"({"name": "tax", "nx": {"tags": ["scope:money"]}})"},
         {"p/tax/index.ts", ""}});
    const Discovered found(files);
    EXPECT_EQ(found["cart"].role, Role::shipped);
    return mapped(found["web"].facts.uses,
                  [](const Dependency& use) { return use.name.substr(use.name.find('|') + 1); });
}

}  // namespace

TEST(NxGraph, FollowsImportsOfEveryKindWhereNxDoes) {
    const std::pair<std::string, std::string> paths{"tsconfig.base.json",
                                                    R"({"compilerOptions": {"paths": {"@shop/*": ["p/*/index.ts"]}}})"};
    for (const char* code : {"import type { A } from 'cart'", "import '../cart/index'", "export * from '@shop/cart'"}) {
        EXPECT_THAT(used_by_web({{"nx.json", "{}"}, paths, {"p/web/main.ts", code}}), ElementsAre("cart")) << code;
        EXPECT_THAT(used_by_web({paths, {"p/web/main.ts", code}}), IsEmpty()) << code;
    }
    const std::pair<std::string, std::string> importer{"p/web/main.ts", "import 'cart'"};
    EXPECT_THAT(used_by_web({importer, {"nx.json", "{}"}, {"package.json", R"({"workspaces": ["p/*"]})"}}), IsEmpty());
    EXPECT_THAT(used_by_web({importer, {"nx.json", R"({"pluginsConfig": {"@nx/js": {"analyzeSourceFiles": false}}})"}}),
                IsEmpty());
}

TEST(NxGraph, ImplicitDependenciesAddByNameOrTagAndTakeAway) {
    const auto with = [](const std::string& list) {
        return used_by_web({{"nx.json", "{}"},
                            {"p/web/main.ts", "import 'cart'"},
                            {"p/web/project.json", R"({"implicitDependencies": )" + list + "}"}});
    };
    EXPECT_THAT(with(R"(["tag:scope:*"])"), ElementsAre("cart", "tax"));
    EXPECT_THAT(with(R"(["*", "!cart"])"), ElementsAre("tax"));
}

TEST(WorkspaceGraph, FollowsAnAliasButNoRangeThatTheMemberCannotMeet) {
    const auto with = [](const std::string& dependency) {
        return used_by_web({{"p/web/package.json", R"({"name": "web", "dependencies": {)" + dependency + "}}"}});
    };
    for (const char* met : {R"("basket": "workspace:cart@*")", R"("basket": "workspace:../cart")",
                            R"("cart": "^2.0.0")", R"("cart": ">=1")"}) {
        EXPECT_THAT(with(met), ElementsAre("cart")) << met;
    }
    EXPECT_THAT(with(R"("cart": "^1.4.0")"), IsEmpty());
}

}  // namespace covscope::testing
