#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "support/shop.hpp"

namespace covscope::testing {
namespace {

const Strings no_drop{"--baseline", "out/main.info", "--max-drop", "0"};

/// A report in which the only line of Price.cs has no hit.
std::string report_missing_price() {
    return lcov({{"", {cart, compare}}}) + lcov({{"", {price}}}, {.hits = 0});
}

/// Commits the files on main, saves main's coverage baseline as out/main.info, and switches back to `topic`.
void save_baseline_on_main(Scratch& repo, const Files& files, const std::string& report) {
    repo.git({"switch", "-q", "main"});
    repo.commit(files).write({{"out/report", report}});
    ASSERT_TRUE(repo.run({"release", "out/report", "--output", "lcov=out/main.info"}).is("pass"));
    repo.git({"switch", "-q", "topic"});
}

}  // namespace

TEST(MovedCode, IsFoundInTestsAndInShippedFilesThatAreNamedLikeTests) {
    const std::string kept = "def kept(n):\n    return n\n";
    const std::string moved = "def total(items):\n    result = sum(items)\n    return round(result, 2)\n";
    const auto check_move = [&](const std::string& from, const Strings& copies) {
        Scratch repo;
        repo.start({{"pyproject.toml", "[project]\nname = 'shop'\n"},
                    {"shop/__init__.py", "import shop.e2e.run\n"},
                    {"shop/e2e/run.py", kept},
                    {"shop/cart.py", kept},
                    {from, kept + moved}});
        Files change{{from, kept}};
        std::string report = "SF:shop/__init__.py\nDA:1,1\nend_of_record\n";
        for (const std::string path : {"shop/cart.py", "shop/e2e/run.py"}) {
            change[path] = has(copies, path) ? kept + moved : kept;
            report += "SF:" + path + "\nDA:1,1\nDA:2,1\n" + (has(copies, path) ? "DA:3,1\nDA:4,0\nDA:5,0\n" : "") +
                      "end_of_record\n";
        }
        repo.commit(change).write({{"out/report", report}});
        return repo.run({"check", "out/report", "--base", "main", "--fail-under", "100"}).json["verdict"].asString();
    };
    EXPECT_EQ(check_move("tests/test_cart.py", {"shop/cart.py"}), "pass");
    EXPECT_EQ(check_move("tests/test_cart.py", {"shop/e2e/run.py"}), "pass");
    EXPECT_EQ(check_move("tests/test_cart.py", {"shop/cart.py", "shop/e2e/run.py"}), "fail");
}

TEST(SavedBaseline, NamesItsCommitUnlessASourceHasUncommittedEdits) {
    Scratch repo;
    repo.start(shop()).write({{"out/report", lcov(core_and_differ)}});
    const auto saved = [&] { return repo.raw({"release", "out/report", "--format", "lcov"}).out; };
    EXPECT_THAT(saved(), ::testing::StartsWith("TN:covscope\nTN:covscope_commit_" + repo.git({"rev-parse", "HEAD"})));
    repo.write({{cart, csharp("Cart") + "\n"}, {"out/report", lcov(core_and_differ)}});
    EXPECT_THAT(saved(), ::testing::StartsWith("TN:covscope\nSF:"));
}

TEST(SavedBaseline, ABranchBehindMainIsBlamedOnlyIfMainsCommitsCannotExplainTheDrop) {
    Scratch repo;
    repo.start(shop()).commit({{"README.md", "The shop\n"}});
    save_baseline_on_main(repo, {{"NEWS.md", "None\n"}}, lcov(core_and_differ));
    EXPECT_TRUE(check(repo, report_missing_price(), no_drop).is("fail", "coverage-dropped"));
    save_baseline_on_main(repo, {{"tests/Shop.Tests/PriceTests.cs", csharp("PriceTests")}}, lcov(core_and_differ));
    EXPECT_TRUE(check(repo, report_missing_price(), no_drop).is("pass", "coverage-dropped", {{"level", "warning"}}));
}

TEST(SavedBaseline, LinesAreFollowedFromAnOlderCommitOfMain) {
    Scratch repo;
    repo.start(shop());
    save_baseline_on_main(repo, {{"NEWS.md", "None\n"}}, lcov(core_and_differ));
    repo.git({"switch", "-q", "main"});
    repo.commit({{price, "// Prices.\n" + csharp("Price")}}).git({"switch", "-qC", "topic"});
    repo.commit({{"README.md", "The shop\n"}});
    const std::string report = lcov({{"", {cart, compare}}}) + lcov({{"", {price}}}, {.line = 5, .hits = 0});
    EXPECT_TRUE(check(repo, report, no_drop).is("fail", "lines-lost", {{"path", price}, {"line", 5}}));
}

TEST(SavedBaseline, OneOfACommitThatTheCloneLacksOnlyWarns) {
    Scratch repo;
    repo.start(shop()).commit({{"README.md", "The shop\n"}});
    repo.write(
        {{"out/main.info", "TN:covscope\nTN:covscope_commit_" + std::string(40, 'a') + "\n" + lcov(core_and_differ)}});
    const Outcome outcome = check(repo, report_missing_price(), no_drop);
    EXPECT_TRUE(outcome.is("pass", "coverage-dropped"));
    EXPECT_THAT(outcome.finding("coverage-dropped", "cause"), ::testing::HasSubstr("aaaaaaa, which this clone lacks"));
}

TEST(SavedBaseline, OneThatNamesNoCommitAsVersion02WroteItStillFindsADrop) {
    Scratch repo;
    repo.start(shop()).commit({{"README.md", "The shop\n"}});
    std::string saved = "TN:covscope\n";
    for (const std::string& path : {cart, price, compare}) {
        saved += "SF:" + path + "\nDA:4,1\nLF:1\nLH:1\nend_of_record\n";
    }
    repo.write({{"out/main.info", saved}});
    EXPECT_TRUE(check(repo, lcov(core_and_differ), no_drop).is("pass"));
    EXPECT_TRUE(check(repo, report_missing_price(), no_drop).is("fail", "coverage-dropped"));
}

TEST(ThresholdFlags, AValueOutOfRangeOrThatIsNoNumberIsBadUsage) {
    Scratch repo;
    repo.start(shop()).edit({cart}).write({{"out/report", lcov(core_and_differ)}});
    for (const Strings& arguments : {Strings{"check", "--fail-under-branches", "101"},
                                     {"check", "--fail-under-branches", "nan"},
                                     {"check", "--fail-under", "80", "--allow-missed", "1.5"},
                                     {"check", "--fail-under", "80", "--allow-missed=-1"},
                                     {"check", "--allow-missed", "2"},
                                     {"release", "--min-coverage", "100.1"},
                                     {"release", "--min-coverage", "80%"}}) {
        EXPECT_TRUE(repo.run(followed_by(arguments, {"out/report"})).is("error", "bad-usage")) << join(arguments, " ");
    }
}

}  // namespace covscope::testing
