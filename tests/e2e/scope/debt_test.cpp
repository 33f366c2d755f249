#include <future>

#include <gmock/gmock.h>

#include "support/shop.hpp"

// Tests of the debt file and the configuration, using real files and a real git history.
namespace covscope::testing {
namespace {

const Modules cart_and_compare{{"Core", {cart}}, {"Differ", {compare}}};

/// Runs `init --waive-absent` on main, which records Price.cs and the unmeasured code in `more` as debt. The branch
/// `topic` starts from that commit.
void adopt(Scratch& repo, const Files& more = {}) {
    repo.start(shop(more)).write({{"out/coverage.xml", cobertura(cart_and_compare)}});
    ASSERT_TRUE(repo.run({"init", "--waive-absent"}).is("pass"));
    repo.commit({}).git({"branch", "-f", "main"});
}

}  // namespace

TEST(DebtInGit, FollowsRenamesThroughMergesStagedMovesAndShallowClones) {
    Scratch repo;
    adopt(repo);
    repo.git({"mv", price, "src/Core/Cost.cs"});
    EXPECT_TRUE(repo.run({"release", "--strict"}).is("pass"));
    EXPECT_TRUE(repo.commit({}).run({"check", "--strict"}).is("pass"));
    repo.git({"switch", "-q", "main"});
    repo.git({"merge", "-q", "--no-ff", "-m", "Merge", "topic"});
    repo.edit({"src/Core/Cost.cs"}).git({"mv", "src/Core/Cost.cs", "src/Core/Fee.cs"});
    EXPECT_TRUE(repo.commit({}).run({"release", "--strict"}).is("pass"));

    repo.git({"clone", "-q", "--depth=1", "file://" + repo.root(), "out/clone"});
    repo.write({{"out/clone/out/coverage.xml", cobertura(cart_and_compare)}});
    EXPECT_TRUE(repo.run({"release", "--strict", "-C", "out/clone"}).is("pass"));

    repo.commit({{"src/Core/Fee.cs", std::nullopt}}).commit({{"src/Core/Tax.cs", csharp("Tax")}});
    EXPECT_TRUE(repo.run({"release", "out/coverage.xml"}).is("fail", "file-absent"));
}

TEST(DebtInGit, TwoBranchesThatEachRewriteItMerge) {
    Scratch repo;
    adopt(repo, {{"src/Core/Fee.cs", csharp("Fee")}, {"src/Core/Tax.cs", csharp("Tax")}});
    for (const auto& [branch, edits] :
         {std::pair<std::string, Files>{"topic", {{"src/Core/Add.cs", csharp("Add")}}},
          {"main", {{"src/Core/Tax.cs", std::nullopt}, {"src/Core/Use.cs", csharp("Use")}}}}) {
        repo.git({"switch", "-q", branch});
        ASSERT_TRUE(repo.write(edits).run({"init", "--waive-absent"}).is("pass"));
        repo.commit({});
    }
    repo.git({"merge", "-q", "-m", "Merge", "topic"});
    EXPECT_TRUE(repo.run({"release", "--strict"}).is("pass"));
    EXPECT_TRUE(repo.run({"init", "--waive-absent"}).is("pass"));
    EXPECT_EQ(repo.git({"status", "--short"}), "");
}

TEST(DebtInGit, ADamagedFileIsAnErrorThatInitMendsButALaterVersionIsKept) {
    Scratch repo;
    adopt(repo);
    const std::string whole = repo.read("covscope-debt.toml");
    repo.edit({cart}).write({{"covscope-debt.toml", whole + "<<<<<<< HEAD\n"}});
    for (const char* command : {"check", "release", "filters"}) {
        EXPECT_TRUE(repo.run({command}).is("error", "bad-input", {{"path", "covscope-debt.toml"}, {"line", 7}}));
    }
    EXPECT_TRUE(repo.run({"init", "--waive-absent"}).is("pass"));
    EXPECT_EQ(repo.read("covscope-debt.toml"), whole);

    EXPECT_TRUE(repo.write({{"covscope-debt.toml", "version = 2\n"}}).run({"init", "--waive-absent"}).is("error"));
    EXPECT_EQ(repo.read("covscope-debt.toml"), "version = 2\n");
}

TEST(DebtInGit, SimultaneousRunsOfInitLeaveWhatOneDoes) {
    Scratch repo;
    adopt(repo);
    repo.git({"rm", "-q", "covscope-debt.toml"});
    std::vector<std::future<Outcome>> runs(4);
    for (auto& run : runs) {
        run = std::async(std::launch::async, [&] { return repo.run({"init", "--waive-absent"}); });
    }
    for (auto& run : runs) {
        EXPECT_TRUE(run.get().is("pass"));
    }
    repo.git({"add", "-A"});
    EXPECT_EQ(repo.git({"status", "--short"}), "");
}

TEST(Configuration, ThatIsThereAndCannotBeReadIsAnError) {
    Scratch repo;
    repo.start(shop()).edit({cart}).tool({"ln", "-s", "shared/covscope.toml", "covscope.toml"});
    EXPECT_TRUE(check(repo, cobertura(core_and_differ)).is("error", "bad-input", {{"path", "covscope.toml"}}));
    EXPECT_TRUE(repo.run({"init"}).is("error", "bad-input"));
    repo.tool({"mkdir", "-p", "shared/covscope.toml"});
    EXPECT_TRUE(check(repo, cobertura(core_and_differ)).is("error", "bad-input", {{"path", "covscope.toml"}}));
}

TEST(Configuration, BehindALinkOrOutsideGitIsComparedWithWhatTheBaseHad) {
    Scratch repo;
    repo.write({{"out/all.toml", "[[waiver]]\ncomponent = 'Differ'\nreason = 'Nightly'\n"}})
        .tool({"ln", "-s", "own.toml", "covscope.toml"});
    repo.start(shop({{"own.toml", "extends = 'out/all.toml'\nfail_under = 80\n"}})).edit({cart});
    EXPECT_TRUE(check(repo, cobertura(core_only), {"--strict"}).is("pass"));
    repo.commit({{"own.toml", "extends = 'out/all.toml'\n"}});
    EXPECT_EQ(check(repo, cobertura(core_only)).findings("scope-narrowed").size(), 1U);
}

TEST(MergedOutput, OfARunInWhichNothingExecutedLeavesTheOldFile) {
    Scratch repo;
    repo.start(shop()).write({{"out/lcov.info", lcov(core_and_differ)}});
    const Strings command{"release", "--output", "lcov=out/main.info"};
    ASSERT_TRUE(repo.run(command).is("pass"));
    const std::string before = repo.read("out/main.info");
    EXPECT_TRUE(repo.write({{"out/lcov.info", lcov(core_and_differ, {.hits = 0})}}).run(command).is("empty"));
    EXPECT_EQ(repo.read("out/main.info"), before);
    EXPECT_TRUE(repo.write({{"out/lcov.info", lcov(core_only)}}).run(command).is("fail"));
    EXPECT_NE(repo.read("out/main.info"), before);
}

}  // namespace covscope::testing
