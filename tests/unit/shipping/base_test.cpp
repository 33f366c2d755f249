#include <map>
#include <memory>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "audit/revision.hpp"
#include "base/lists.hpp"
#include "sources/language.hpp"
#include "support/memory.hpp"

namespace covscope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using TextsByPath = std::map<std::string, std::string>;

const std::string script_with_code = "export function next(n) { return n + 1; }\n";
const TextsByPath web_package{{"package.json", R"({"name": "web", "main": "src/index.js"})"},
                              {"src/index.js", script_with_code}};

/// A working tree of `files`, and a base revision in which `old_files` replace or add to those files.
struct TwoRevisions {
    TwoRevisions(const TextsByPath& files, const TextsByPath& old_files, const std::string& old_config = "")
        : now(Tree(tree_of(files).files(), {},
                   [this, files](const std::string& path) { return files.at(reads.emplace_back(path)); }),
              "/shop", {}, {}) {
        now.policy();
        reads.clear();
        const Tree old_tree = now.tree().other_revision(
            {}, tree_of(old_files).files(), [old_files](const std::string& path) { return old_files.at(path); });
        base = audit::Revision::at_base(old_tree, now, config::parse("covscope.toml", old_config));
    }

    Strings required_at_base() const {
        Strings sources;
        for (const Component& component : base->components()) {
            append(sources, component.required ? component.sources : Strings{});
        }
        return sources;
    }

    Strings unreadable_places() const {
        return mapped(base->unreadable(), [](const Error& error) { return error.where.text(); });
    }

    /// The working-tree files that were read to analyse the base revision. Reads made for the working tree's own
    /// analysis are not included.
    Strings reads;
    audit::Revision now;
    std::unique_ptr<audit::Revision> base;
};

}  // namespace

TEST(BaseRevision, ReadsNoSourceThatItSharesWithTheWorkingTree) {
    const TwoRevisions revisions(
        {{"web/package.json", R"({"name": "web", "main": "src/index.js"})"},
         {"web/src/index.js", "import '../scripts/a.js'; import './a.test.js';\n" + script_with_code},
         {"web/src/edited.js", script_with_code},
         {"web/src/a.test.js", "test('a', () => {})"},
         {"web/src/vendor/zip.js", "// Copyright 2001 Zip Makers\n" + script_with_code},
         {"web/scripts/a.js", script_with_code},
         {"go/go.mod", "module m"},
         {"go/a.go", "package a\nfunc A() int { return 1 }"},
         {"rust/Cargo.toml", "[package]\nname = 'r'"},
         {"rust/src/lib.rs", "mod cart;"},
         {"rust/src/cart.rs", "pub fn a() -> i32 { 1 }"},
         {"py/pyproject.toml", "[build-system]\nrequires = []\n[project]\nname = 'p'"},
         {"py/p/__init__.py", "def a():\n    return 1\n"},
         {"py/extra/run.py", "#!/usr/bin/python\nprint(1)\n"},
         {"net/A.csproj",
          "<Project Sdk='Microsoft.NET.Sdk'><ItemGroup><PackageReference Include='BenchmarkDotNet' /></ItemGroup>"
          "</Project>"},
         {"net/A.cs", "partial class A { int B() => 1; }"}},
        {{"web/src/edited.js", "// Nothing yet.\n"}});
    EXPECT_THAT(revisions.required_at_base(), ::testing::IsSupersetOf({"web/scripts/a.js", "go/a.go", "net/A.cs",
                                                                       "rust/src/cart.rs", "py/p/__init__.py"}));
    EXPECT_THAT(those_that(revisions.reads, sources::language_of), IsEmpty());
    EXPECT_EQ(revisions.base->index().facts("web/src/edited.js").code, sources::Code::none);
    EXPECT_THAT(revisions.unreadable_places(), IsEmpty());
}

TEST(BaseRevision, FollowsTheImportsThatAnEditedFileHadThen) {
    TextsByPath files = web_package;
    files["scripts/a.js"] = script_with_code;
    TwoRevisions revisions(files, {{"src/index.js", "import '../scripts/a.js';"}});
    EXPECT_THAT(revisions.required_at_base(), ElementsAre("scripts/a.js", "src/index.js"));
    EXPECT_THAT(revisions.now.components().at(0).sources, ElementsAre("src/index.js"));
}

TEST(BaseRevision, PassesOverABrokenManifestWithTheFilesOfItsPackage) {
    const TwoRevisions revisions(web_package,
                                 {{"src/other/package.json", "{,}"}, {"src/other/a.js", script_with_code}});
    EXPECT_THAT(revisions.unreadable_places(), ElementsAre("src/other/package.json:1"));
    EXPECT_THAT(revisions.required_at_base(), ElementsAre("src/index.js"));
}

TEST(BaseRevision, PassesOverDeclarationsThatNameNothing) {
    const TwoRevisions revisions(web_package, {{"c/a.c", "int a(void) { return 1; }"}},
                                 "[[component]]\nname = 'gone'\nrole = 'tool'\nreason = 'It builds the site'\n"
                                 "[[component]]\nname = 'empty'\nsources = ['none/*.c']\n"
                                 "[[component]]\nname = 'core'\nsources = ['c/*.c']\n");
    EXPECT_THAT(revisions.unreadable_places(), ElementsAre("covscope.toml:1", "covscope.toml:5"));
    EXPECT_THAT(revisions.required_at_base(), ElementsAre("c/a.c", "src/index.js"));
}

TEST(BaseRevision, PassesOverABuildSystemThatCannotBeRead) {
    TextsByPath poms;
    for (int i = 0; i < 70; ++i) {
        poms["m" + std::to_string(i) + "/pom.xml"] = "<project><artifactId>m" + std::to_string(i) +
                                                     "</artifactId><parent><artifactId>m" + std::to_string(i + 1) +
                                                     "</artifactId></parent></project>";
    }
    const TwoRevisions revisions(web_package, poms);
    EXPECT_THAT(revisions.unreadable_places(), ElementsAre("m0/pom.xml"));
    EXPECT_THAT(revisions.required_at_base(), ElementsAre("src/index.js"));
}

TEST(BaseRevision, StopsWhereTheCloneLacksItsFiles) {
    audit::Revision now(tree_of(web_package), "/shop", {}, {});
    for (const char* lacking : {"package.json", "src/index.js"}) {
        const Tree tree = now.tree().other_revision(
            {}, {lacking}, [](const std::string&) -> std::string { throw Error(Error::Kind::base, "partial clone"); });
        const auto base = audit::Revision::at_base(tree, now, {});
        EXPECT_THAT(error_of([&] { base->policy(); }), ::testing::HasSubstr("partial clone")) << lacking;
    }
}

TEST(BaseRevision, TakesThePlatformsOfTheWorkingTree) {
    audit::Revision now(
        tree_of({{"go.mod", "module m"}, {"a.go", "//go:build windows\n\npackage a\nfunc A() int { return 1 }"}}),
        "/shop", {}, {});
    EXPECT_FALSE(audit::Revision::at_base(now.tree(), now, {})->components().at(0).required);
    const auto base = audit::Revision::at_base(now.tree(), now, {});
    now.policy().set_platforms({{BuildSystem::go, on_windows}});
    EXPECT_TRUE(base->components().at(0).required);
}

}  // namespace covscope::testing
