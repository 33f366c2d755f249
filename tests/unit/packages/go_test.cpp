#include <gmock/gmock.h>

#include "support/discovered.hpp"

namespace covscope::testing {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::StartsWith;

namespace {

std::string go_file(const std::string& package, const std::string& import = "fmt") {
    return "package " + package + "\n\nimport (\n\t// \"x.io/shop/unused\"\n\tx \"" + import + "\"\n)\n";
}

}  // namespace

TEST(Go, EachFolderIsAPackageOfTheNearestModule) {
    const Discovered found({{"go.mod", "// The shop.\r\nmodule \"x.io/shop/v2\" // v2\r\nrequire (\r\n\ta v1\r\n)\r\n"},
                            {"main.go", go_file("main")},
                            {"internal/vendor/list.go", ""},
                            {"sdk/go.mod", "module x.io/sdk"},
                            {"sdk/api/call.go", ""}});
    EXPECT_THAT(found.roles(),
                ElementsAre("x.io/sdk/api shipped", "x.io/shop/v2 shipped", "x.io/shop/v2/internal/vendor shipped"));
    EXPECT_EQ(found["x.io/sdk/api"].manifest, "sdk/go.mod");
    EXPECT_EQ(found["x.io/sdk/api"].import_root, "x.io/sdk");
    EXPECT_THAT(found["x.io/shop/v2"].binaries, ElementsAre("shop"));
}

TEST(Go, WhatTheGoCommandSkipsDoesNotShip) {
    expect_standings({{"go.mod", "module x.io/shop"},
                      {"cart/gen.go", "//go:build ignore\n\npackage main"},
                      {"tools.go", "// +build tools\n\npackage tools"},
                      {"cart/fast.go", "//go:build !ignore\npackage cart"},
                      {"cart/cart.go", go_file("cart", "C")}},
                     {{"cart/cart.go", "ships"},
                      {"cart/fast.go", "conditional"},
                      {"cart/sum.c", "conditional"},
                      {"cart/gen.go", "unshipped"},
                      {"tools.go", "unshipped"},
                      {"cart/cart_test.go", "unshipped"},
                      {"cart/cart.pb.go", "unshipped"},
                      {"cart/_old.go", "unshipped"},
                      {"cart/testdata/a.go", "unshipped"},
                      {"vendor/y.io/a/a.go", "unshipped"},
                      {"_attic/a.go", "unshipped"},
                      {".hidden/a.go", "unshipped"}});
}

TEST(Go, APackageIsNotRequiredOnlyIfAllItsCodeIsBuiltElsewhere) {
    const auto required_with = [](const std::string& name, const std::string& line) {
        return Discovered({{"go.mod", "module a"},
                           {"doc.go", "package a"},
                           {name, line + "\n\npackage a\nfunc f() { g() }"}})["a"]
            .required;
    };
    EXPECT_FALSE(required_with("a_windows.go", ""));
    EXPECT_FALSE(required_with("a_linux_arm64.go", "//go:build unix || windows"));
    EXPECT_TRUE(required_with("a_linux.go", ""));
    for (const char* elsewhere :
         {"//go:build enterprise", "//go:build !(linux || darwin)", "// +build linux,!cgo windows"}) {
        EXPECT_FALSE(required_with("a.go", elsewhere)) << elsewhere;
    }
    for (const char* here :
         {"//go:build !windows && go1.21", "//go:build darwin || (linux && !race)", "// +build js unix"}) {
        EXPECT_TRUE(required_with("a.go", here)) << here;
    }
}

TEST(Go, TestsForAnotherPlatformAreNoSuiteToExpect) {
    const Discovered found(
        {{"go.mod", "module a"}, {"a.go", ""}, {"a_windows_test.go", "package a\nfunc TestA(t *T) {}"}});
    EXPECT_FALSE(found["a"].runs_tests);
}

TEST(Go, AnUnusualFolderExemptsOnlyWeaklyAndACopyDoesNotShip) {
    const Discovered found({{"go.mod", "module a"},
                            {"api/spec/a.go", ""},
                            {"third_party/zip/a.go", ""},
                            {"attestation/a.go", ""},
                            {"cart/a.go", ""},
                            {"cart/a_test.go", go_file("cart", "a/attestation")}});
    EXPECT_THAT(found.roles(),
                ElementsAre("a/api/spec test?", "a/attestation shipped", "a/cart shipped", "a/third_party/zip none"));
}

TEST(Go, OnlyImportsOfShippedFilesAreReferences) {
    const Discovered found({{"go.mod", "module x.io/shop"},
                            {"cart/cart.go", go_file("cart", "x.io/shop/tax")},
                            {"cart/cart_test.go", go_file("cart", "x.io/shop/carttest") + "\nfunc TestSum(t *T) {}"},
                            {"tax/tax.go", ""},
                            {"carttest/fake.go", ""},
                            {"latest/latest.go", ""},
                            {"unused/a.go", ""},
                            {"latest/latest_test.go", go_file("latest_test", "x.io/shop/latest")}});
    EXPECT_THAT(found["x.io/shop/cart"].references, ElementsAre("go.mod|x.io/shop/tax"));
    EXPECT_TRUE(found["x.io/shop/cart"].runs_tests);
    EXPECT_THAT(found.roles(),
                ElementsAre("x.io/shop/cart shipped", "x.io/shop/carttest test?", "x.io/shop/latest shipped",
                            "x.io/shop/tax shipped", "x.io/shop/unused shipped"));
}

TEST(Go, AWorkspaceModuleThatIsNotHereIsAGap) {
    const Discovered found({{"go.work", "go 1.21\nuse (\n\t./a\n\t../other\n)\n"}, {"a/go.mod", "module a"}});
    ASSERT_EQ(found.all().gaps.size(), 1U);
    EXPECT_EQ(found.all().gaps[0].where.text(), "go.work:4");
}

TEST(Go, AnEmptyModuleFileOnlyFencesOffItsFolder) {
    EXPECT_THAT(Discovered({{"go.mod", "module a"}, {"web/go.mod", "// Not Go.\n"}}).roles(), IsEmpty());
}

TEST(Go, ADamagedModuleFileIsAnError) {
    EXPECT_THAT(discovery_error({{"go.mod", "module a\nrequire (\n\tb v1\n"}}), StartsWith("go.mod:2:"));
    EXPECT_THAT(discovery_error({{"go.mod", "module a\n\n<<<<<<< HEAD\n"}}), StartsWith("go.mod:3:"));
    EXPECT_THAT(discovery_error({{"go.mod", "go 1.21\n"}}), StartsWith("go.mod:1:"));
}

}  // namespace covscope::testing
