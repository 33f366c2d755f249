#include <fmt/core.h>

#include "e2e/bases/upstream.hpp"

namespace covscope::testing {
namespace {

class GithubBase : public ::testing::Test, protected Upstream {
protected:
    /// A pull request event whose base commit is stale: it names `fork`, and main has moved on since.
    std::string pull_request_event() const {
        return fmt::format(R"({{"pull_request": {{"base": {{"ref": "main", "sha": "{}"}}, "head": {{"sha": "{}"}}}}}})",
                           fork, head);
    }
    Job& pull_request(Job& job) const {
        return job.on_github("pull_request", "refs/pull/7/merge", pull_request_event())
            .with({"GITHUB_BASE_REF=main", "GITHUB_SHA=" + merge});
    }
    static Job& pushed(Job& job, const std::string& branch, const std::string& before) {
        return job.on_github("push", "refs/heads/" + branch,
                             fmt::format(R"({{"before": "{}", "repository": {{"default_branch": "main"}}}})", before));
    }
};

TEST_F(GithubBase, TrialMergeIsComparedWithItsFirstParentAndNotTheStaleEventBase) {
    Job job(*this, merge, 1);
    ASSERT_TRUE(pull_request(job).is_mended("fetch-depth: 0"));
    EXPECT_TRUE(job.finds(target, "the trial merge of GitHub Actions", 2));
}

TEST_F(GithubBase, PullRequestHeadIsComparedWithWhereItLeftTheTarget) {
    Job job(*this, head, 1);
    ASSERT_TRUE(pull_request(job).is_mended("fetch-depth: 0"));
    EXPECT_TRUE(job.finds(fork, "GITHUB_BASE_REF", 2));
}

TEST_F(GithubBase, HeadThatMergedTheTargetIsNoTrialMerge) {
    remote.git({"switch", "-q", "topic"});
    remote.git({"merge", "-q", "-m", "Catch up", "main"});
    head = remote.git({"rev-parse", "HEAD"});
    Job job(*this, head, 0);
    EXPECT_TRUE(pull_request(job).finds(target, "GITHUB_BASE_REF", 2));
}

TEST_F(GithubBase, EventBaseServesWhenTheTargetBranchWasNotFetched) {
    Job job(*this, head, 3);
    EXPECT_TRUE(pull_request(job).finds(fork, "pull_request.base.sha", 2));
}

TEST_F(GithubBase, PullRequestTargetMustCheckOutTheChange) {
    Job job(*this, target, 0);
    job.on_github("pull_request_target", "refs/heads/main", pull_request_event())
        .with({"GITHUB_BASE_REF=main", "GITHUB_SHA=" + target});
    EXPECT_TRUE(job.check().is("error", "no-base"));
    job.clone.git({"fetch", "-q", "origin", merge});
    job.clone.git({"switch", "-q", "--detach", merge});
    EXPECT_TRUE(job.finds(target, "trial merge", 2));
}

TEST_F(GithubBase, MergeQueueIsComparedWithTheGroupsParent) {
    Job job(*this, merge, 1);
    job.on_github("merge_group", "refs/heads/gh-readonly-queue/main/pr-7",
                  fmt::format(R"({{"merge_group": {{"base_sha": "{}"}}}})", target));
    ASSERT_TRUE(job.is_mended("fetch-depth: 0"));
    EXPECT_TRUE(job.finds(target, "merge_group.base_sha", 2));
}

TEST_F(GithubBase, PushToTheDefaultBranchCoversAllItsCommits) {
    push("main", {{cart, csharp("Basket")}});
    Job job(*this, push("main", {{price, csharp("Cost")}}), 1);
    ASSERT_TRUE(pushed(job, "main", target).is_mended("fetch-depth: 0"));
    EXPECT_TRUE(job.finds(target, "before", 2));
}

TEST_F(GithubBase, PushToAnotherBranchStartsFromItsPreviousTipElseIsJudgedWhole) {
    Job job(*this, head, 0);
    EXPECT_TRUE(pushed(job, "topic", earlier).finds(earlier, "before", 1));
    for (const std::string& before : {std::string(40, '0'), std::string(40, 'a')}) {
        EXPECT_TRUE(pushed(job, "topic", before).finds(fork, "repository.default_branch", 2));
    }
}

TEST_F(GithubBase, ForcedPushNeedsItsOldTipEvenInAFullClone) {
    remote.git({"reset", "-q", "--hard", head});
    Job job(*this, head, 0);
    ASSERT_TRUE(pushed(job, "main", target).is_mended(target));
    EXPECT_TRUE(job.finds(fork, "before", 2));
}

TEST_F(GithubBase, ScheduledRunOfTheDefaultBranchHasNoChange) {
    Job job(*this, target, 0);
    EXPECT_TRUE(job.on_github("schedule", "refs/heads/main", "{}").check().is("empty", "no-changes"));
}

TEST_F(GithubBase, DamagedEventIsAnErrorButAMissingOneIsNot) {
    Job job(*this, merge, 2);
    pull_request(job).clone.write({{"out/event.json", R"({"pull_request": )"}});
    EXPECT_TRUE(job.check().is("error", "bad-input"));
    job.clone.write({{"out/event.json", std::nullopt}});
    EXPECT_TRUE(job.finds(target, "trial merge", 2));
}

TEST_F(GithubBase, BranchNameStaysOneWordInTheFetchCommand) {
    const std::string branch = "it's;$(touch${IFS}ran)";
    remote.git({"branch", branch, "main"});
    Job job(*this, head, 1);
    ASSERT_TRUE(job.on_github("pull_request", "", "{}").with({"GITHUB_BASE_REF=" + branch}).is_mended("git fetch"));
    EXPECT_TRUE(job.finds(fork, "GITHUB_BASE_REF", 2));
    EXPECT_EQ(job.clone.git({"status", "--porcelain"}), "");
}

}  // namespace
}  // namespace covscope::testing
