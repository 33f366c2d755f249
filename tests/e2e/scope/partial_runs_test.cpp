#include <fmt/core.h>
#include <gmock/gmock.h>

#include "io/files.hpp"
#include "support/shop.hpp"

// Tests of coverage baselines and test baselines, and of runs that cover only some components.
namespace covscope::testing {
namespace {

using ::testing::HasSubstr;

/// Packages whose tests have the same names. `web` depends on `cart`.
class Workspace : public ::testing::Test {
protected:
    void SetUp() override {
        Files files{{"package.json", R"({"private": true, "workspaces": ["*"]})"}};
        for (const std::string name : {"cart", "web", "admin"}) {
            files[name + "/package.json"] =
                R"({"name": ")" + name + (name == "web" ? R"(", "dependencies": {"cart": "*"}})" : "\"}");
            files[name + "/src/index.js"] = "export function next(n) {\n  return n + 1;\n}\n";
            files[name + "/test/index.test.js"] = "test('loads', () => {});\ntest('" + name + " works', () => {});\n";
        }
        repo.start(files);
        ASSERT_TRUE(run_tests({"cart", "web", "admin"}, {"--save", "out/main.json"}).is("pass"));
    }

    Outcome run_tests(const Strings& packages, const Strings& flags) {
        repo.tool({"rm", "-rf", "out/now"});
        for (const std::string& name : packages) {
            const std::string start = R"(<testcase classname="test/index.test.js" name=")";
            repo.write({{"out/now/" + name + ".xml",
                         fmt::format(R"(<testsuite>{0}loads"/>{0}{1} works"/></testsuite>)", start, name)}});
        }
        Strings arguments{"tests", "out/now/*.xml", "--base", "main"};
        arguments.insert(arguments.end(), flags.begin(), flags.end());
        return repo.run(arguments);
    }

    const Strings affected{"--baseline", "out/main.json", "--affected"};
    Scratch repo;
};

}  // namespace

TEST_F(Workspace, AnAffectedRunMustHoldTheTestsOfWhatDependsOnTheChange) {
    repo.edit({"cart/src/index.js"});
    const Outcome outcome = run_tests({"cart", "web"}, affected);
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(outcome.count("baseline"), 4);
    EXPECT_TRUE(run_tests({"cart"}, affected).is("mismatch", "tests-vanished"));
    EXPECT_TRUE(run_tests({}, affected).is("empty", "no-results"));
}

TEST_F(Workspace, AListOfAffectedProjectsReplacesTheDependentsButNotWhatChanged) {
    repo.edit({"cart/src/index.js"});
    const Strings listed{"--baseline", "out/main.json", "--affected-list", "out/list"};
    for (const char* list : {"admin\n", "\xEF\xBB\xBF\r\n.\\Admin\\\r\n", R"(["admin"])",
                             R"({"packages": {"count": 1, "items": [{"name": "other", "path": "admin"}]}})"}) {
        repo.write({{"out/list", list}});
        const Outcome outcome = run_tests({"cart", "admin"}, listed);
        EXPECT_TRUE(outcome.is("pass")) << list;
        EXPECT_TRUE(outcome.findings("unknown-entry").empty()) << list;
        EXPECT_TRUE(run_tests({"cart"}, listed).is("mismatch", "tests-vanished")) << list;
    }
    EXPECT_TRUE(run_tests({"admin"}, listed).is("mismatch", "tests-vanished"));
}

TEST_F(Workspace, AListsUnknownNameIsAWarningAndADamagedListAnError) {
    repo.edit({"cart/src/index.js"}).write({{"out/list", "cart\n\nadmn\n"}});
    const std::string report = lcov({{"", {"cart/src/index.js"}}}, {.line = 2});
    const Strings listed{"--affected-list", "out/list"};
    EXPECT_TRUE(check(repo, report, listed).is("pass", "unknown-entry", {{"line", 3}, {"fix", "did you mean admin?"}}));
    EXPECT_TRUE(check(repo, report, {"--affected-list", "out/list", "--strict"}).is("fail", "unknown-entry"));
    for (const Files& list : {Files{{"out/list", R"(["cart", )"}},
                              {{"out/list", R"({"error": "no base"})"}},
                              {{"out/list", "[1]"}},
                              {{"out/list", std::nullopt}}}) {
        EXPECT_TRUE(check(repo.write(list), report, listed).is("error", "bad-input"));
    }
}

TEST_F(Workspace, AListMayUseTheNameThatNxGivesAPackage) {
    repo.commit({{"nx.json", "{}"}, {"admin/project.json", R"({"name": "back-office"})"}});
    repo.write({{"out/list", R"(["back-office"])"}});
    EXPECT_TRUE(
        check(repo, lcov({{"", {"admin/src/index.js"}}}, {.line = 2}), {"--affected-list", "out/list", "--strict"})
            .is("pass"));
}

TEST(FilesFrom, AShallowCloneTakesNoPathFromAnotherFolderForADeletionAndDoubtsTheRest) {
    Scratch repo;
    repo.start(shop()).edit({cart}).write({{"out/report", cobertura(core_and_differ)}});
    repo.write({{".git/shallow", repo.git({"rev-parse", "HEAD"}) + "\n"}});
    const auto with = [&](const std::string& path) {
        return repo.write({{"out/list", cart + "\n" + path}}).run({"check", "out/report", "--files-from", "out/list"});
    };
    EXPECT_TRUE(with("shop/" + compare).is("error", "bad-input", {{"line", 2}}));
    EXPECT_TRUE(with("Differ/Compare.cs").is("error", "bad-input"));
    EXPECT_TRUE(with("src/Core/Gone.cs").is("pass", "unknown-entry"));
    EXPECT_TRUE(with("old/" + cart).is("pass", "unknown-entry"));
    EXPECT_TRUE(with("docs/gone.md").findings("unknown-entry").empty());
}

TEST(GitFilter, OneThatIsNotInstalledIsNamed) {
    Scratch repo;
    repo.start(shop({{".gitattributes", "*.bin filter=lfs\n"}, {"logo.bin", "x"}})).edit({cart});
    repo.git({"config", "filter.lfs.process", "no-such-lfs filter-process"});
    repo.git({"config", "filter.lfs.required", "true"});
    repo.tool({"touch", "-d", "+1 minute", "logo.bin"});
    EXPECT_THAT(check(repo, cobertura(core_only)).finding("bad-input", "fix"), HasSubstr("install no-such-lfs"));
    repo.git({"config", "--remove-section", "filter.lfs"});
    EXPECT_TRUE(check(repo, cobertura(core_only)).is("pass"));
}

TEST_F(Workspace, AChangeThatAffectsNoTestNeedsNoResult) {
    repo.commit({{"README.md", "Shop\n"}});
    EXPECT_TRUE(run_tests({}, affected).is("pass"));
    EXPECT_TRUE(run_tests({}, {"--baseline", "out/missing.json", "--affected"}).is("empty", "no-results"));
}

TEST_F(Workspace, APartialRunKeepsTheOthersInTheBaselineThatItReplaces) {
    repo.edit({"admin/src/index.js"});
    for (const Strings& flags :
         {Strings{"--affected", "--save", "out/main.json"}, {"--only", "admin", "--save", "out/main.json"}}) {
        ASSERT_TRUE(run_tests({"admin"}, flags).is("pass"));
        EXPECT_EQ(run_tests({"admin"}, {"--baseline", "out/main.json"}).count("vanished"), 4);
    }
    run_tests({"admin"}, {"--affected", "--save", "out/new.json"});
    EXPECT_FALSE(io::exists(repo.root() + "/out/new.json"));
}

TEST(MergedReport, IsABaselineAndIsNeverTakenForTodaysReport) {
    Scratch repo;
    repo.start(shop()).edit({cart}).write({{"out/1.xml", cobertura(core_and_differ, {.prefix = "/_/"})}});
    ASSERT_TRUE(repo.run({"release", "out/1.xml", "--output", "lcov=out/main.info"}).is("pass"));
    EXPECT_THAT(repo.read("out/main.info"), HasSubstr("SF:" + price + "\nDA:4,1\nLF:1\nLH:1\nend_of_record\n"));
    repo.write({{"out/1.xml", std::nullopt}, {"out/lcov.info", lcov({{"", {cart, compare}}})}});
    EXPECT_TRUE(repo.run({"release"}).is("fail", "file-absent"));
    EXPECT_TRUE(
        repo.run({"check", "out", "--baseline", "out/main.info"}).is("fail", "coverage-lost", {{"path", price}}));
    EXPECT_TRUE(repo.run({"check", "out", "--baseline", "out/none.info"}).is("empty", "no-reports"));
    EXPECT_TRUE(repo.run({"check", "out", "--max-drop", "1"}).is("error", "bad-usage"));
}

TEST(MergedReport, APartialOneNeverReplacesAWholeOne) {
    Scratch repo;
    repo.start(shop()).edit({cart}).write({{"out/all", lcov(core_and_differ)}, {"out/core", lcov(core_only)}});
    ASSERT_TRUE(repo.run({"release", "out/all", "--output", "lcov=out/main.info"}).is("pass"));
    const std::string whole = repo.read("out/main.info");
    EXPECT_TRUE(
        repo.run({"release", "out/core", "--only", "Core", "--output", "lcov=out/main.info"}).is("error", "bad-usage"));
    EXPECT_TRUE(repo.run({"release", "out/none", "--output", "lcov=out/main.info"}).is("empty"));
    EXPECT_EQ(repo.read("out/main.info"), whole);
    EXPECT_TRUE(
        repo.run({"check", "out/core", "--affected", "--baseline", "out/main.info", "--output", "lcov=out/next.info"})
            .is("pass"));
    EXPECT_EQ(repo.read("out/next.info"), whole);
}

TEST(MissedLines, ReachEachServiceOnAPass) {
    Scratch repo;
    repo.start(shop()).edit({price}).write(
        {{"out/report", lcov({{"", {cart, compare}}}) + lcov({{"", {price}}}, {.hits = 0})}});
    for (const auto& [format, text] :
         std::map<std::string, std::string>{{"github", "::notice file=" + price + ",line=4,"},
                                            {"azure", "linenumber=4;code=lines-missed"},
                                            {"gitlab", "\"begin\": 4"},
                                            {"sarif", "\"startLine\": 4"},
                                            {"html", "<i>4</i><b>missed</b>    public int After"}}) {
        const Outcome outcome = repo.raw({"check", "out/report", "--format", format});
        EXPECT_EQ(outcome.exit_code, 0);
        EXPECT_THAT(outcome.out, HasSubstr(text));
    }
}

}  // namespace covscope::testing
