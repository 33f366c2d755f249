#include <gmock/gmock.h>

#include "support/shop.hpp"

namespace covscope::testing {

TEST(Change, TheFindingStandsAtTheFirstChangedLineInEveryFormat) {
    Scratch repo;
    repo.start(shop()).edit({cart, compare});
    const ReportStyle here{.prefix = repo.root() + "/"};
    for (const std::string& report : {cobertura(core_only, here), lcov(core_only, here), opencover(core_only, here)}) {
        const Outcome outcome = check(repo, report);
        EXPECT_TRUE(outcome.is("fail", "component-not-measured", {{"path", compare}, {"line", 4}}));
        EXPECT_EQ(outcome.count("changed"), 2);
        EXPECT_EQ(outcome.count("measured"), 1);
    }
    EXPECT_TRUE(check(repo, cobertura(core_and_differ)).is("pass"));
}

TEST(Change, RunsFromTheMergeBaseToTheWorkingTree) {
    Scratch repo;
    repo.start(shop()).git({"switch", "-q", "main"});
    repo.edit({compare}).git({"switch", "-q", "topic"});
    repo.write({{cart, "// edited\n" + csharp("Cart")}});
    const Outcome outcome = check(repo, cobertura(core_only));
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(outcome.count("changed"), 1);
}

TEST(Change, AnUntrackedFileCountsOnlyWhereAComponentCompilesIt) {
    Scratch repo;
    repo.start(shop()).write(
        {{"src/tools/Differ/New.cs", csharp("New")}, {"notes.cs", csharp("Notes")}, {"log.txt", "x"}});
    const Outcome outcome = check(repo, cobertura(core_only));
    EXPECT_TRUE(outcome.is("fail", "component-not-measured", {{"path", "src/tools/Differ/New.cs"}}));
    EXPECT_EQ(outcome.count("changed"), 1);
}

TEST(Change, ARenamedFileIsCheckedUnderItsNewPathWithOnlyItsEditedLines) {
    Scratch repo;
    repo.start(shop()).commit(
        {{price, std::nullopt}, {"src/Core/Cost.cs", csharp("Price")}, {"README.md", std::nullopt}});
    const Outcome outcome = check(repo, cobertura({{"Core", {cart, "src/Core/Cost.cs"}}}));
    EXPECT_EQ(outcome.status("src/Core/Cost.cs"), "measured");
    EXPECT_EQ(outcome.count("changed"), 2);
    EXPECT_EQ(outcome.count("deleted"), 1);
    EXPECT_EQ(outcome.json["patch"]["lines"], 0);
}

TEST(Change, ATimestampOrALocalModeBitIsNoChange) {
    Scratch repo;
    repo.start(shop()).tool({"touch", "-d", "2001-01-01", compare});
    repo.tool({"chmod", "+x", compare});
    EXPECT_TRUE(check(repo, cobertura(core_only)).is("empty", "no-changes"));
}

TEST(Change, AnEmptyNewFileAndASubmoduleAreCounted) {
    Scratch repo;
    repo.start(shop()).commit({{"src/Core/Empty.cs", ""}});
    repo.git({"update-index", "--add", "--cacheinfo", "160000," + repo.git({"rev-parse", "HEAD"}) + ",lib/dep"});
    repo.tool({"mkdir", "-p", "lib/dep"});
    const Outcome outcome = check(repo, cobertura(core_only));
    EXPECT_EQ(outcome.status("src/Core/Empty.cs"), "no-code");
    EXPECT_EQ(outcome.status("lib/dep"), "submodule");
}

TEST(Change, AFileThatASparseCheckoutLeavesOutIsStillJudged) {
    Scratch repo;
    repo.start(shop()).edit({compare}).git({"sparse-checkout", "set", "src/Core"});
    EXPECT_TRUE(check(repo, cobertura(core_only)).is("fail", "component-not-measured", {{"path", compare}}));
    EXPECT_EQ(check(repo, cobertura(core_and_differ)).status(compare), "measured");
}

TEST(Change, AFileDeletedOnlyInTheWorkingTreeIsNoSource) {
    Scratch repo;
    repo.start(shop()).commit({{"src/Core/New.cs", csharp("New")}}).edit({cart});
    repo.write({{"src/Core/New.cs", std::nullopt}, {price, std::nullopt}});
    const Outcome outcome = check(repo, cobertura({{"Core", {cart}}}));
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(outcome.status(price), "deleted");
    EXPECT_EQ(outcome.component("Core")["files"], 1);
}

TEST(Change, AReportMayNameEitherEndOfASymbolicLink) {
    const std::string link = "src/Core/Tax.cs";
    const std::string target = "shared/Tax.cs";
    Scratch repo;
    repo.start(shop()).write({{target, csharp("Tax")}}).tool({"ln", "-s", "../../" + target, link});
    repo.commit({});
    for (const std::string& named : {link, target}) {
        const Outcome outcome = check(repo, cobertura({{"Core", {cart, price, named}}}), {"--fail-under", "100"});
        EXPECT_TRUE(outcome.is("pass")) << named;
        EXPECT_EQ(outcome.count("measured"), 2) << named;
        EXPECT_EQ(outcome.json["patch"]["lines"], 1) << named;
    }
    EXPECT_EQ(check(repo, cobertura(core_only)).count("not-measured"), 2);
}

TEST(Change, ANameMayHoldALineBreakAndABinaryMayLookLikeAPatch) {
    const std::string odd = "src/tools/Differ/a\nb.cs";
    const std::string binary = std::string(2, '\0') + "\ndiff --git a b\n+++ " + cart + "\n@@ -1 +1,9 @@\n";
    Scratch repo;
    repo.start(shop()).commit({{odd, csharp("Odd")}, {"logo.bin", binary}});
    const Outcome outcome = check(repo, cobertura(core_only));
    EXPECT_TRUE(outcome.is("fail", "component-not-measured", {{"path", odd}}));
    EXPECT_EQ(outcome.count("changed"), 2);
}

TEST(Change, NoGitSettingOrAttributeAltersTheResult) {
    const std::string odd = "src/Core/Grö ße\t\"#1\".cs";
    Scratch repo;
    repo.start(shop({{odd, csharp("Size")}, {".gitattributes", "*.cs diff=shout\nCart.cs -diff\n"}})).edit({cart, odd});
    repo.write({{"src/tools/Differ/New.cs", csharp("New")}, {"out/ignore", "New.cs\n"}});
    const std::string report = lcov({{"", {cart, odd}}});
    const Json::Value plain = check(repo, report).json;
    EXPECT_EQ(plain["patch"]["lines"], 2);
    for (const std::string setting :
         {"diff.noprefix=true", "diff.relative=true", "diff.renames=false", "diff.context=9", "diff.external=false",
          "diff.shout.textconv=true", "diff.shout.binary=true", "diff.orderFile=missing", "color.ui=always",
          "core.quotePath=true", "core.excludesFile=out/ignore", "core.bigFileThreshold=1",
          "diff.mnemonicPrefix=true"}) {
        repo.git({"config", std::string(split(setting, "=")[0]), std::string(split(setting, "=")[1])});
    }
    EXPECT_EQ(repo.run({"-C", "src/Core", "check", "../../out/report", "--base", "main"}, {"GIT_DIFF_OPTS=-u9"}).json,
              plain);
}

TEST(Change, ASourceInAnotherEncodingIsJudgedLikeAnyOther) {
    std::string wide = "\xFF\xFE";
    for (const char c : csharp("Wide")) {
        wide += {c, '\0'};
    }
    Scratch repo;
    repo.start(shop()).commit({{"src/Core/Wide.cs", wide}, {"src/Core/Latin.cs", "// caf\xE9\n" + csharp("Latin")}});
    EXPECT_EQ(check(repo, cobertura(core_only)).findings("file-not-measured").size(), 2);
}

TEST(Change, NarrowingAFilterFailsByItself) {
    const auto include = [](const std::string& list) {
        return csproj(
            "<PropertyGroup><CollectCoverage>true</CollectCoverage><Include>" + list +
            "</Include></PropertyGroup><ItemGroup><PackageReference Include=\"xunit\" />"
            "<ProjectReference Include=\"../../src/*/*.csproj;../../src/tools/Differ/Differ.csproj\" /></ItemGroup>");
    };
    const Strings cases[] = {
        {"test.runsettings", runsettings({".*Core.dll", ".*Differ.dll"}), runsettings({".*Core.dll"})},
        {"tests/Shop.Tests/Shop.Tests.csproj", include("[Core]*,[Differ]*"), include("[Core]*")}};
    for (const Strings& one : cases) {
        Scratch repo;
        repo.start(shop({{one[0], one[1]}})).commit({{one[0], one[2]}});
        EXPECT_TRUE(
            check(repo, cobertura(core_only)).is("fail", "component-absent", {{"level", "error"}, {"path", one[0]}}));
        repo.git({"branch", "-f", "main"});
        EXPECT_TRUE(
            check(repo.edit({cart}), cobertura(core_only)).is("pass", "component-absent", {{"level", "warning"}}));
    }
}

TEST(Change, ExcludingAClassThroughAnotherPartFailsOnlyTheChangeThatDoesIt) {
    Scratch repo;
    repo.start(shop({{price, replace_all(csharp("Price"), "public class", "partial class")}})).edit({price});
    repo.commit({{"src/Core/Price.Hidden.cs", "namespace Shop;\n[ExcludeFromCodeCoverage] partial class Price {}\n"}});
    EXPECT_TRUE(check(repo, lcov({{"", {cart}}})).is("fail", "file-not-measured", {{"path", price}}));
    repo.git({"branch", "-f", "main"});
    repo.write({{price, repo.read(price) + "// edited\n"}});
    EXPECT_EQ(check(repo, lcov({{"", {cart}}})).status(price), "uncertain");
}

TEST(Change, AWaiverThatItAddsIsPointedOut) {
    Scratch repo;
    repo.start(shop()).edit({compare}).commit(
        {{"covscope.toml", "[[waiver]]\ncomponent = 'Differ'\nreason = 'Later'\n"}});
    EXPECT_TRUE(check(repo, cobertura(core_only)).is("pass", "scope-narrowed", {{"component", "Differ"}}));
    EXPECT_TRUE(check(repo, cobertura(core_only), {"--strict"}).is("fail", "scope-narrowed"));
}

TEST(Change, GitRefusingTheFoldersOwnerIsAnErrorWithTheRemedy) {
    Scratch repo;
    repo.start(shop()).edit({cart}).write({{"out/report", cobertura(core_only)}});
    const Outcome outcome = repo.run({"check"}, {"GIT_TEST_ASSUME_DIFFERENT_OWNER=1"});
    EXPECT_TRUE(outcome.is("error", "bad-input"));
    EXPECT_THAT(outcome.finding("bad-input", "fix"), ::testing::HasSubstr("safe.directory"));
}

TEST(FilesFrom, TakesPathsAsPeopleAndGitWriteThem) {
    const std::string odd = "src/tools/Differ/Größe.cs";
    Scratch repo;
    repo.start(shop({{odd, csharp("Size")}})).commit({{price, std::nullopt}});
    repo.write(
        {{"out/report", cobertura({{"Core", {cart}}})},
         {"out/list", "\xEF\xBB\xBF.\\src\\core\\Cart.cs\r\n\r\n\"src/tools/Differ/Gr\\303\\266\\303\\237e.cs\"\r\n" +
                          price + "\r\n" + repo.root() + "/" + cart}});
    const Outcome outcome = repo.run({"check", "out/report", "--files-from", "out/list"});
    EXPECT_TRUE(outcome.is("fail", "component-not-measured", {{"path", odd}}));
    EXPECT_EQ(outcome.count("changed"), 3);
    EXPECT_EQ(outcome.status(price), "deleted");
}

TEST(FilesFrom, AWrongPathOrAnEmptyListNeverPasses) {
    Scratch repo;
    repo.start(shop()).write({{"out/report", cobertura(core_only)}, {"out/list", cart + "\nDiffer/Compare.cs\n"}});
    EXPECT_TRUE(repo.run({"check", "out/report", "--files-from", "out/list"}).is("error", "bad-input", {{"line", 2}}));
    EXPECT_TRUE(repo.run({"check", "out/report", "--files-from", "-"}).is("empty", "no-changes"));
}

TEST(FilesFrom, APathMayEndWithANulOrACarriageReturn) {
    Scratch folder;
    folder.write(shop({{"report.xml", cobertura(core_and_differ)}, {"list", cart + '\0' + price + '\r' + compare}}));
    EXPECT_EQ(folder.run({"check", "report.xml", "--files-from", "list"}).count("measured"), 3);
}

TEST(FilesFrom, WithABaseTakesTheChangedLinesFromGit) {
    Scratch repo;
    repo.start(shop({{cart, csharp("Cart") + "class Tax { int Rate() { return 1; } }\n"}}))
        .edit({cart, compare})
        .write({{"out/list", cart + "\n" + price}});
    const Outcome outcome =
        check(repo, lcov(core_only) + lcov({{"", {cart}}}, {.line = 6}), {"--files-from", "out/list"});
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(outcome.count("changed"), 2);
    EXPECT_EQ(outcome.json["patch"]["lines"], 2);
}

TEST(FilesFrom, NeedsNoGit) {
    Scratch folder;
    folder.write(shop({{"report.xml", cobertura(core_only)}, {"list", compare}}));
    EXPECT_TRUE(folder.run({"check", "--files-from", "list"}).is("fail", "component-not-measured"));
    EXPECT_TRUE(folder.run({"check"}).is("error", "no-base"));
}

}  // namespace covscope::testing
