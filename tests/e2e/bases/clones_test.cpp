#include <gmock/gmock.h>

#include "e2e/bases/upstream.hpp"
#include "support/shop.hpp"

namespace covscope::testing {
namespace {

class CloneBase : public ::testing::Test, protected Upstream {};

TEST_F(CloneBase, RequestedBaseWinsOverTheServiceAndMayBeOnlyOnTheRemote) {
    Job job(*this, head, 0);
    job.with({"GITLAB_CI=true", "CI_MERGE_REQUEST_DIFF_BASE_SHA=" + earlier});
    EXPECT_TRUE(job.finds(fork, "origin/main", 2, {"--base", "main"}));
}

TEST_F(CloneBase, ABloblessOrTreelessCloneGetsTheCommandThatMendsIt) {
    remote.git({"config", "uploadpack.allowFilter", "true"});
    for (const std::string filter : {"blob:none", "tree:0"}) {
        Scratch clone;
        clone.git({"clone", "-q", "--filter=" + filter, "--branch=topic", "file://" + remote.root(), "."});
        const Outcome outcome =
            clone.write({{"out/report", cobertura(core_only)}}).run({"check", "out/report", "--base", "origin/main"});
        ASSERT_TRUE(outcome.is("error", "no-base")) << filter;
        const std::string fix = outcome.finding("no-base", "fix");
        clone.tool({"sh", "-c", fix.substr(fix.rfind("git fetch"))});
        EXPECT_TRUE(clone.run({"check", "out/report", "--base", "origin/main"}).is("pass")) << filter;
    }
}

TEST_F(CloneBase, BuildkitesTrialMergeIsJudgedFromItsFirstParent) {
    EXPECT_TRUE(Job(*this, merge, 2)
                    .with({"BUILDKITE=true", "BUILDKITE_PULL_REQUEST_BASE_BRANCH=main",
                           "BUILDKITE_PULL_REQUEST_USING_MERGE_REFSPEC=true", "BUILDKITE_COMMIT=" + merge,
                           "BUILDKITE_PULL_REQUEST_HEAD_COMMIT=" + head})
                    .finds(target, "the trial merge of Buildkite", 2));
}

TEST_F(CloneBase, AJenkinsRebuildOfAGreenBranchJudgesTheBranch) {
    EXPECT_TRUE(Job(*this, head, 0)
                    .with({"JENKINS_URL=x", "BRANCH_NAME=topic", "GIT_PREVIOUS_SUCCESSFUL_COMMIT=" + head})
                    .finds(fork, "default branch", 2));
}

TEST_F(CloneBase, AHashIsShownAsAHash) {
    EXPECT_TRUE(Job(*this, head, 0).finds(fork, "against " + target.substr(0, 7) + " (", 2, {"--base", target}));
    EXPECT_TRUE(Job(*this, head, 3).finds(fork, "against " + fork.substr(0, 7) + ": ", 2, {"--base", fork}));
}

TEST_F(CloneBase, FetchCommandMendsEveryKindOfRevision) {
    remote.git({"tag", "-a", "-m", "Release", "v1", fork});
    for (const std::string& revision : Strings{"main", "origin/main", "v1", "HEAD~2", target, target.substr(0, 9)}) {
        Job job(*this, head, 1);
        ASSERT_TRUE(job.is_mended("git fetch", {"--base", revision})) << revision;
        EXPECT_TRUE(job.finds(fork, "", 2, {"--base", revision})) << revision;
    }
}

TEST_F(CloneBase, TwoShallowTipsHaveNoMergeBaseUntilFetched) {
    Job job(*this, head, 1);
    job.clone.git({"fetch", "-q", "--depth=1", "origin", "main"});
    ASSERT_TRUE(job.is_mended("--unshallow"));
    EXPECT_TRUE(job.finds(fork, "the remote's default branch", 2));
}

TEST_F(CloneBase, ShallowCloneThatReachesTheForkIsEnough) {
    Job job(*this, head, 3);
    job.clone.git({"fetch", "-q", "--depth=2", "origin", "main"});
    EXPECT_TRUE(job.finds(fork, "the remote's default branch", 2));
}

TEST_F(CloneBase, MergeBaseThatTruncatedHistoryGetsWrongIsRefused) {
    // Build a history in which a shallow clone finds the wrong merge base. topic has merged the commit `target`, which
    // is the true merge base. main then merges a side branch made at the older commit `fork`. That gives a short path
    // from main to `fork` that skips `target`, so a shallow clone picks `fork`.
    remote.git({"branch", "side", fork});
    push("side", {{"NEWS.md", "News\n"}});
    remote.git({"update-ref", "refs/heads/topic", merge});
    for (const char* text : {"1\n", "2\n", "3\n"}) {
        push("main", {{"README.md", text}});
    }
    remote.git({"merge", "-q", "-m", "Merge", "side"});
    Job job(*this, merge, 3);
    job.clone.git({"fetch", "-q", "--depth=3", "origin", "main"});
    ASSERT_EQ(job.clone.git({"merge-base", "origin/main", "HEAD"}), fork);

    ASSERT_TRUE(job.is_mended("--unshallow"));
    EXPECT_TRUE(job.finds(target, "the remote's default branch", 2));
}

TEST_F(CloneBase, RemoteOfAnyNameWinsOverAStaleLocalBranch) {
    Job job(*this, head, 0);
    job.clone.git({"remote", "rename", "origin", "company"});
    job.clone.git({"branch", "main", first});
    EXPECT_TRUE(job.finds(fork, "company/main", 2));
}

TEST_F(CloneBase, WithoutARemoteTheLocalMasterServes) {
    Job job(*this, head, 0);
    job.clone.git({"remote", "remove", "origin"});
    EXPECT_THAT(job.check().finding("no-base", "fix"), ::testing::HasSubstr("pass --base"));
    job.clone.git({"branch", "master", target});
    EXPECT_TRUE(job.finds(fork, "the local default branch", 2));
}

TEST_F(CloneBase, OnTheDefaultBranchOnlyUncommittedWorkIsAChange) {
    Job job(*this, target, 1);
    job.clone.git({"switch", "-q", "-c", "main"});
    EXPECT_TRUE(job.check().is("empty", "no-changes"));
    job.clone.write({{cart, csharp("Basket")}, {"out/report", cobertura(core_only)}});
    EXPECT_TRUE(job.finds(target, "the local default branch", 1));
}

TEST_F(CloneBase, RevisionThatNamesNothingIsAnError) {
    const Job job(*this, head, 0);
    for (const std::string& revision : Strings{"--all", std::string(40, '0'), "HEAD^{tree}"}) {
        EXPECT_TRUE(job.check({"--base=" + revision}).is("error", "no-base")) << revision;
    }
    EXPECT_THAT(job.check({"--base", "origin/mian"}).finding("no-base", "message"),
                ::testing::HasSubstr("did you mean origin/main?"));
}

TEST_F(CloneBase, BranchWithNoCommitOrNoSharedHistoryIsAnError) {
    Job job(*this, head, 0);
    job.clone.git({"checkout", "-q", "--orphan", "fresh"});
    EXPECT_THAT(job.check().finding("no-base", "message"), ::testing::HasSubstr("no commit yet"));
    job.clone.commit({});
    EXPECT_THAT(job.check().finding("no-base", "message"), ::testing::HasSubstr("no history in common"));
}

}  // namespace
}  // namespace covscope::testing
