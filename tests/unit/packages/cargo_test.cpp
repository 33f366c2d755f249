#include <gmock/gmock.h>

#include "support/discovered.hpp"

namespace covscope::testing {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::StartsWith;

namespace {

std::string crate(const std::string& name, const std::string& more = "") {
    return "[package]\nname = \"" + name + "\"\n" + more;
}

}  // namespace

TEST(Cargo, TestsExamplesAndTheBuildScriptDoNotShip) {
    expect_standings(
        {{"Cargo.toml", crate("shop", "build = 'gen/main.rs'\n[[test]]\nname = 'all'\npath = 'src/all.rs'")},
         {"gen/main.rs", "mod tables;"}},
        {{"src/lib.rs", "ships"},
         {"src/bin/till.rs", "ships"},
         {"src/all.rs", "unshipped"},
         {"gen/tables.rs", "unshipped"},
         {"tests/cart.rs", "unshipped"},
         {"benches/sum.rs", "unshipped"},
         {"examples/use.rs", "unshipped"},
         {"new/src/lib.rs", "left out"}});
}

TEST(Cargo, ModulesInheritTheConditionOfTheirDeclaration) {
    expect_standings({{"Cargo.toml", crate("shop")},
                      {"src/lib.rs", R"(#[cfg(test)] mod checks;
                                    #[cfg(all(unix, test))] pub(crate) mod mocks;
                                    #[cfg(any(test, feature = "fake"))] mod fake;
                                    #[cfg(windows)] #[allow(unused)] mod win;
                                    #[cfg(test)] use std::fmt;
                                    mod cart; mod r#type; mod inner;
                                    // #[cfg(test)]
                                    mod examples;
                                    cfg_net! { pub mod net; })"},
                      {"src/checks.rs", "mod data;"},
                      {"src/win/mod.rs", "mod pipe;"},
                      {"src/inner.rs", "#![cfg(test)]"}},
                     {{"src/checks/data.rs", "unshipped"},
                      {"src/mocks.rs", "unshipped"},
                      {"src/inner.rs", "unshipped"},
                      {"src/fake.rs", "conditional"},
                      {"src/win/pipe.rs", "conditional"},
                      {"src/net.rs", "conditional"},
                      {"src/cart.rs", "ships"},
                      {"src/type.rs", "ships"},
                      {"src/examples/mod.rs", "ships"}});
}

TEST(Cargo, FollowsPathsInlineModulesAndIncludes) {
    expect_standings({{"a/Cargo.toml", crate("shop", "[lib]\npath = 'code/root.rs'")},
                      {"a/code/root.rs", R"(#[path = "../../shared/money.rs"] mod money;
                                        #[cfg_attr(unix, path = "unix.rs")] mod os;
                                        #[cfg(test)] mod tests { mod cases; }
                                        include!("../table.rs");)"}},
                     {{"shared/money.rs", "ships"},
                      {"a/code/unix.rs", "conditional"},
                      {"a/code/tests/cases.rs", "unshipped"},
                      {"a/table.rs", "ships"}});
}

TEST(Cargo, AnInlineModuleKeepsItsFolderWhenAnInnerBlockEndsAtTheMargin) {
    expect_standings(
        {{"Cargo.toml", crate("shop")},
         {"src/lib.rs", "#[cfg(test)]\nmod checks {\nmod cases /* more */ ;\nfn f() {\n}\n}\nfn g() {\n}\n"}},
        {{"src/checks/cases.rs", "unshipped"}});
}

TEST(Cargo, AModuleThatIncludesItselfEnds) {
    expect_standings({{"Cargo.toml", crate("shop")}, {"src/lib.rs", "#![cfg(loom)]\n#[path = \"lib.rs\"] mod again;"}},
                     {{"src/lib.rs", "conditional"}});
}

TEST(Cargo, AFileThatNoModuleDeclaresIsRequiredUnlessAMacroMayDeclareIt) {
    expect_standings({{"Cargo.toml", crate("shop")}}, {{"src/lib.rs", "ships"}, {"src/stray.rs", "ships"}});
    expect_standings({{"Cargo.toml", crate("shop")}, {"src/lib.rs", "macro_rules! m { ($n:ident) => { mod $n; } }"}},
                     {{"src/stray.rs", "conditional"}});
}

TEST(Cargo, ACrateIsNotRequiredOnlyIfAllItsCodeIsForAnotherPlatform) {
    const auto required_under = [](const std::string& predicate) {
        return Discovered({{"Cargo.toml", crate("shop")},
                           {"src/lib.rs", "#[cfg(" + predicate + ")] mod os;"},
                           {"src/os.rs", "fn f() { g() }"}})["shop"]
            .required;
    };
    for (const char* elsewhere : {"windows", "all(target_os = \"macos\", feature = \"a\")"}) {
        EXPECT_FALSE(required_under(elsewhere)) << elsewhere;
    }
    for (const char* here : {"unix", "not(windows)", "feature = \"a\"", "any(windows, target_os = \"linux\")"}) {
        EXPECT_TRUE(required_under(here)) << here;
    }
}

TEST(Cargo, AProgramThatNeedsAFeatureIsConditional) {
    const Discovered found({{"Cargo.toml", crate("shop-kit", "[[bin]]\nname = 'till'\nrequired-features = ['cli']")},
                            {"src/lib.rs", ""},
                            {"src/bin/till/main.rs", "mod flags;"},
                            {"src/bin/till/flags.rs", ""}});
    EXPECT_EQ(found.standing("src/bin/till/flags.rs"), "conditional");
    EXPECT_THAT(found["shop-kit"].binaries, Contains("till"));
    EXPECT_THAT(found["shop-kit"].binaries, Contains("libshop_kit.so"));
}

TEST(Cargo, ReferencesAreRunTimePathDependenciesAlsoThroughTheWorkspace) {
    const Discovered found(
        {{"Cargo.toml", "[workspace]\nmembers = ['*']\n[workspace.dependencies]\nmoney = { path = 'b' }"},
         {"a/Cargo.toml", crate("a",
                                "[dependencies]\nmoney.workspace = true\n[dev-dependencies]\nd = { path = '../d' }\n"
                                "[target.'cfg(unix)'.dependencies]\nc = { path = '../c' }")},
         {"b/Cargo.toml", crate("b")},
         {"c/Cargo.toml", crate("c")},
         {"d/Cargo.toml", crate("d")},
         {"a/src/lib.rs", "#[test] fn adds() {}"},
         {"b/src/lib.rs", ""},
         {"c/src/lib.rs", ""},
         {"d/src/lib.rs", ""}});
    EXPECT_THAT(found["a"].references, ElementsAre("b/Cargo.toml|b", "c/Cargo.toml|c"));
    EXPECT_TRUE(found["a"].runs_tests);
    EXPECT_FALSE(found["b"].runs_tests);
}

TEST(Cargo, AWordInTheNameExemptsWeaklyAndNeverAPublishedCrate) {
    const Discovered found({{"a/Cargo.toml", crate("cart", "publish = false")},
                            {"a/src/lib.rs", ""},
                            {"b/Cargo.toml", crate("load-tests")},
                            {"b/src/lib.rs", ""},
                            {"c/Cargo.toml", crate("till-test", "description = 'For users'")},
                            {"c/src/lib.rs", ""},
                            {"examples/d/Cargo.toml", crate("basket")},
                            {"examples/d/src/main.rs", ""},
                            {"tools/e/Cargo.toml", crate("stamp")},
                            {"tools/e/src/main.rs", ""},
                            {"tools/f/Cargo.toml", crate("differ")},
                            {"tools/f/src/main.rs", "#[test] fn t() {}"},
                            {"vendor/g/Cargo.toml", crate("theirs")},
                            {"vendor/g/src/lib.rs", ""}});
    EXPECT_THAT(found.roles(), ElementsAre("basket sample", "cart shipped", "differ shipped", "load-tests test?",
                                           "stamp tool?", "till-test shipped"));
}

TEST(Cargo, AWordOfTheProductsOwnNameExemptsNothing) {
    const Discovered found({{"a/Cargo.toml", crate("bench-core")},
                            {"a/src/lib.rs", ""},
                            {"b/Cargo.toml", crate("bench-cli")},
                            {"b/src/lib.rs", ""},
                            {"c/Cargo.toml", crate("bench-tests")},
                            {"c/src/lib.rs", ""}});
    EXPECT_THAT(found.roles(), ElementsAre("bench-cli shipped", "bench-core shipped", "bench-tests test?"));
    const Discovered mocks({{"Cargo.toml", crate("mock-shop")},
                            {"src/lib.rs", ""},
                            {"a/Cargo.toml", crate("mock-cli", "publish = false")},
                            {"a/src/lib.rs", ""}});
    EXPECT_THAT(mocks.roles(), ElementsAre("mock-cli shipped", "mock-shop shipped"));
}

TEST(Cargo, AManifestThatCargoWouldRejectIsAnError) {
    EXPECT_THAT(discovery_error({{"Cargo.toml", "\n[package]\nversion = '1'"}}), StartsWith("Cargo.toml:2:"));
    EXPECT_THAT(discovery_error({{"Cargo.toml", ""}}), StartsWith("Cargo.toml:1:"));
}

}  // namespace covscope::testing
