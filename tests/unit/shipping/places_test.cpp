#include "shipping/places.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "support/memory.hpp"

namespace covscope::testing {
namespace {

using Texts = std::map<std::string, std::string>;

/// The name of the claim's role, followed by `?` if it is a guess. Empty if there is no claim.
std::string summary_of(const std::optional<Claim>& claim) {
    return claim ? std::string(name_of(claim->role)) + (claim->basis == Basis::guess ? "?" : "") : "";
}

void expect_place(std::string_view summary, std::string_view paths, const Texts& files = {}) {
    shipping::Places places(tree_of(files));
    for (const std::string_view path : split(paths, " ")) {
        EXPECT_EQ(summary_of(places.of_file(std::string(path), "")), summary) << path;
    }
}

}  // namespace

TEST(Places, ANameThatToolsObeyOrATopLevelFolderIsAConvention) {
    expect_place(
        "test",
        "Tests/A.cs src/a/b/__tests__/c.ts spec/a.rb a/src/test/java/com/A.java app/src/androidTest/A.kt "
        "a_test.go src/a.spec.ts pkg/test_a.py src/main/__tests__/a.ts pkg/a/testdata/a.go fixtures/a.c test.js");
    expect_place("tool",
                 "scripts/a.cs packaging/a.py cake.cs .github/a.js setup.py conanfile.py Gulpfile.js any.config.ts "
                 "src/web/vite.config.ts .eslintrc.js app/build.gradle.kts build.cake build.fsx eng/a.ps1");
    expect_place("benchmark", "benches/a.rs perf/a.c src/a.bench.ts");
    expect_place("sample",
                 "examples/a/src/a.c src/ui/Button.stories.tsx {{slug}}/a.py docs/conf.py web/.storybook/main.ts");
    expect_place("vendored", "src/a/third_party/a.c src/Web/wwwroot/lib/a.js a/node_modules/b/c.js");
    expect_place("generated", "a.pb.go a_pb2.py src/Form.Designer.cs src/__generated__/a.ts a.min.js dist/a.js");
}

TEST(Places, AWordAnywhereElseIsAGuess) {
    expect_place("test?", "src/Shop.Tests/A.cs org/tests/a.py src/a_test.c testing/a.py web/test.js");
    expect_place("tool?", "tools/a.cs web/scripts/a.js web/any.config.ts");
    expect_place("benchmark?", "src/Benchmarks/A.cs");
    expect_place("sample?", "src/Samples/A.cs packages/a/doc/a.js server/emails/templates/a.js playground/a.ts");
    expect_place("vendored?", "vendor/a.go extern/a.c Shop/External/A.cs src/shop/vendor/a.ts");
    expect_place("generated?", "src/Generated/A.cs src/api.gen.ts web/dist/a.js");
}

TEST(Places, AProductsOwnNamesClaimNothing) {
    expect_place("",
                 "src/main/java/com/example/A.java a/src/main/kotlin/io/acme/test/A.kt org/acme/spec/A.java "
                 "src/templates/a.ts src/docs/a.ts src/app/app.config.ts config/database.config.ts src/tools/A.cs "
                 "src/lab/samples/a.ts src/ab-tests/a.ts src/build.rs src/wizard/setup.py "
                 "lib/webpack.plugin.js public/scripts/a.js src/Testing/A.cs contest.py latest/a.c a/java/tools/a.c");
}

TEST(Places, TheStrongestNameDecidesAndOfEqualOnesTheOutermost) {
    shipping::Places places(tree_of({}));
    EXPECT_EQ(places.of_file("Examples/a/__tests__/a.js", "")->reason, "in the sample folder 'Examples'");
    EXPECT_EQ(places.of_file("tools/a/__tests__/a.js", "")->reason, "in the test folder '__tests__'");
}

TEST(Places, NamesCountFromThePackagesFolder) {
    shipping::Places places(tree_of({}));
    EXPECT_EQ(summary_of(places.of_file("web/scripts/a.js", "web")), "tool");
    EXPECT_EQ(summary_of(places.of_file("samples/web/a.js", "samples/web")), "");
}

TEST(Places, TestsBearOutTheNameOfTheirFolderOrFile) {
    const std::string test = "test('adds', () => {});\n";
    expect_place("test", "src/a/test/util.ts", {{"src/a/test/cart.spec.ts", test}});
    expect_place("test?", "src/a/test/util.ts",
                 {{"src/a/test/cart.spec.ts", ""}, {"src/a/test/run.ts", test}, {"src/a/test/a.test.txt", test}});
    expect_place("test?", "app/api/test/route.ts",
                 {{"app/api/test/route.ts", ""}, {"app/api/test/route.test.ts", test}});
    expect_place("test", "src/a/tests/util.py", {{"src/a/tests/test_a.py", "def test_a():\n    pass\n"}});
    expect_place("test", "src/cart_test.cc", {{"src/cart_test.cc", "TEST(Cart, Adds) {}"}});
    expect_place("generated?", "src/cart.gen.ts", {{"src/cart.gen.ts", test}});
}

TEST(Places, ALicenceOrManifestOfItsOwnShowsThatCodeIsVendored) {
    expect_place("vendored", "external/zip/src/a.c", {{"external/zip/LICENSE.txt", ""}});
    expect_place("vendored", "external/a.c", {{"external/COPYING", ""}});
    expect_place("vendored", "external/zip/a.c", {{"external/zip/CMakeLists.txt", "PROJECT (zip)"}});
    expect_place("vendored?", "external/zip/a.c",
                 {{"external/CMakeLists.txt", "project(all)"},
                  {"external/zip/CMakeLists.txt", "add_library(zip a.c)"},
                  {"LICENSE", ""},
                  {"external/zip/license.c", ""},
                  {"external/zip/b/LICENSE", ""}});
    expect_place("", "ee/a.c", {{"ee/LICENSE", ""}});
    expect_place("sample?", "a/examples/a.c", {{"a/examples/LICENSE", ""}});
}

TEST(Places, SoDoesSomeoneElsesCopyright) {
    const Texts files{{"src/a.c", "// Copyright (c) 2020-2024 Shop, Inc.\n"},
                      {"LICENSE", "Copyright 2019 The Shop Authors\n"},
                      {"a.txt", "Copyright 2001 Zip Makers\n"},
                      {"vendor/ours.c", "/* Copyright 2025 Shop. All rights reserved. */"},
                      {"vendor/also.c", "// SPDX-FileCopyrightText: 2021 The Shop Authors\n"},
                      {"vendor/bare.c", ""},
                      {"a/generated/a.c", "// Copyright 2001 Zip Makers\n"},
                      {"vendor/zip.c", "/* (C) 2001 Zip Makers */"},
                      {"vendor/hash.c", "/* In the public domain. */"}};
    expect_place("vendored?", "vendor/ours.c vendor/also.c vendor/bare.c", files);
    expect_place("vendored", "vendor/zip.c vendor/hash.c", files);
    expect_place("generated?", "a/generated/a.c", files);
}

TEST(Places, InAPackedFileOnlyWhatToolsObeyOrEvidenceBacksCounts) {
    shipping::Places places(tree_of({{"tests/test_a.py", "def test_a():\n    pass\n"}}));
    for (const auto& [path, summary] : Texts{{"scripts/a.py", ""},
                                             {"shop/external/a.py", ""},
                                             {"shop/test_a.py", "test"},
                                             {"tests/util.py", "test"},
                                             {"dist/a.js", "generated"}}) {
        EXPECT_EQ(summary_of(places.of_file(path, "", true)), summary) << path;
    }
}

TEST(Places, ForAWholeComponentOnlyScriptsIsAConventionalPlaceForTools) {
    shipping::Places places(tree_of({{"apps/vendor/LICENSE", ""},
                                     {"vendor/a/package.json", ""},
                                     {"external/a/package.json", ""},
                                     {"a/vendor/a/package.json", ""}}));
    for (const auto& [folder, summary] : Texts{{"", ""},
                                               {"scripts/a", "tool"},
                                               {"eng/a", "tool?"},
                                               {"src/Shop.Tests", "test?"},
                                               {"apps/vendor", ""},
                                               {"apps/third_party", "vendored"},
                                               {"vendor/a", "vendored"},
                                               {"external/a", "vendored?"},
                                               {"a/vendor/a", "vendored?"}}) {
        EXPECT_EQ(summary_of(places.of_component(folder, "")), summary) << folder;
    }
}

TEST(Places, AReasonGivesTheFirstEvidenceAndOnlyWhereTheNameNeedsAny) {
    const std::string theirs = "// Copyright 2001 Zip Makers\n";
    shipping::Places places(tree_of({{"external/LICENSE", ""},
                                     {"external/a.c", theirs},
                                     {"third_party/LICENSE", ""},
                                     {"third_party/a.c", theirs},
                                     {"3rdparty/a.c", theirs}}));
    EXPECT_EQ(places.of_file("external/a.c", "")->reason, "in the vendored folder 'external', with its own LICENSE");
    EXPECT_EQ(places.of_file("third_party/a.c", "")->reason, "in the vendored folder 'third_party'");
    EXPECT_EQ(places.of_file("3rdparty/a.c", "")->reason, "in the vendored folder '3rdparty'");
    EXPECT_EQ(places.of_component("third_party/a", "")->reason, "in the vendored folder 'third_party'");
    EXPECT_EQ(summary_of(places.of_component("external/a", "")), "vendored");
    EXPECT_EQ(summary_of(places.of_component("external/a", "", true)), "vendored?");
}

TEST(Places, OneFolderIsJudgedAgainForAnotherPackage) {
    shipping::Places places(tree_of({}));
    EXPECT_EQ(summary_of(places.of_file("web/scripts/a.js", "web")), "tool");
    EXPECT_EQ(summary_of(places.of_file("web/scripts/a.js", "")), "tool?");
}

TEST(Places, OnlyBelowSrcDoesAJavaFolderSpellPackages) {
    expect_place("test?", "bindings/native/java/tests/a.c");
}

TEST(Places, OurOwnCopyrightIsThatOfTheRootsLicenceAndOfASampleOfSources) {
    Texts files{{"NOTES.txt", ""},
                {"lib/LICENSE", "Copyright 2001 Zip Makers\n"},
                {"vendor/ours.c", "// Copyright 2025 Shop\n"},
                {"vendor/zip.c", "// Copyright 2001 Zip Makers\n"}};
    for (int i = 0; i < 60; ++i) {
        files["src/" + std::to_string(i) + ".c"] = "// Copyright 2020 Shop\n";
    }
    expect_place("vendored?", "vendor/ours.c", files);
    expect_place("vendored", "vendor/zip.c", files);
}

}  // namespace covscope::testing
