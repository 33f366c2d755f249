#include "e2e/bases/upstream.hpp"

namespace covscope::testing {
namespace {

class ServiceBase : public ::testing::Test, protected Upstream {
protected:
    const Strings gitlab{"GITLAB_CI=true", "CI_DEFAULT_BRANCH=main"};
    const Strings azure{"TF_BUILD=True"};
    const Strings jenkins{"JENKINS_URL=https://jenkins.invalid/"};
    const Strings bitbucket{"BITBUCKET_BUILD_NUMBER=12"};
    const Strings buildkite{"BUILDKITE=true", "BUILDKITE_PIPELINE_DEFAULT_BRANCH=main"};
};

TEST_F(ServiceBase, GitlabDetachedPipelineUsesTheDiffBase) {
    Job job(*this, head, 20);
    job.with(gitlab).with({"CI_MERGE_REQUEST_TARGET_BRANCH_SHA=", "CI_MERGE_REQUEST_DIFF_BASE_SHA=" + fork,
                           "CI_COMMIT_BEFORE_SHA=" + std::string(40, '0')});
    EXPECT_TRUE(job.finds(fork, "CI_MERGE_REQUEST_DIFF_BASE_SHA", 2));
}

TEST_F(ServiceBase, GitlabMergedResultUsesTheTargetAndNotTheDiffBase) {
    Job job(*this, merge, 20);
    job.with(gitlab).with({"CI_MERGE_REQUEST_TARGET_BRANCH_SHA=" + target, "CI_MERGE_REQUEST_DIFF_BASE_SHA=" + fork});
    EXPECT_TRUE(job.finds(target, "CI_MERGE_REQUEST_TARGET_BRANCH_SHA", 2));
}

TEST_F(ServiceBase, GitlabRequestLongerThanTheCloneIsToldTheDepthSetting) {
    Job job(*this, head, 2);
    ASSERT_TRUE(job.with(gitlab).with({"CI_MERGE_REQUEST_DIFF_BASE_SHA=" + fork}).is_mended("GIT_DEPTH: 0"));
    EXPECT_TRUE(job.finds(fork, "CI_MERGE_REQUEST_DIFF_BASE_SHA", 2));
}

TEST_F(ServiceBase, GitlabPushToTheDefaultBranchUsesThePreviousTip) {
    Job job(*this, push("main", {{cart, csharp("Basket")}}), 20);
    job.with(gitlab).with({"CI_COMMIT_BRANCH=main", "CI_COMMIT_BEFORE_SHA=" + target});
    EXPECT_TRUE(job.finds(target, "CI_COMMIT_BEFORE_SHA", 1));
}

TEST_F(ServiceBase, GitlabFirstPushOfABranchUsesTheDefaultBranch) {
    Job job(*this, head, 20);
    job.with(gitlab).with({"CI_COMMIT_BRANCH=topic", "CI_COMMIT_BEFORE_SHA=" + std::string(40, '0')});
    ASSERT_TRUE(job.is_mended("refs/heads/main"));
    EXPECT_TRUE(job.finds(fork, "CI_DEFAULT_BRANCH", 2));
    EXPECT_TRUE(job.with({"CI_COMMIT_DEFAULT_BRANCH_BASE_SHA=" + fork}).finds(fork, "DEFAULT_BRANCH_BASE_SHA", 2));
}

TEST_F(ServiceBase, AzureTrialMergeUsesItsFirstParent) {
    Job job(*this, merge, 1);
    job.with(azure).with({"BUILD_SOURCEBRANCH=refs/pull/7/merge", "BUILD_SOURCEVERSION=" + merge,
                          "SYSTEM_PULLREQUEST_TARGETBRANCH=refs/heads/main"});
    ASSERT_TRUE(job.is_mended("fetchDepth: 0"));
    EXPECT_TRUE(job.finds(target, "the trial merge of Azure Pipelines", 2));
}

TEST_F(ServiceBase, AzureTargetMayBeAFullRef) {
    Job job(*this, head, 0);
    job.with(azure).with({"SYSTEM_PULLREQUEST_TARGETBRANCH=refs/heads/main"});
    EXPECT_TRUE(job.finds(fork, "SYSTEM_PULLREQUEST_TARGETBRANCH", 2));
}

TEST_F(ServiceBase, AzureBranchBuildLearnsADefaultBranchOfAnyName) {
    remote.git({"branch", "-m", "main", "trunk"});
    Job job(*this, head, 1);
    ASSERT_TRUE(job.with(azure).is_mended("set-head"));
    EXPECT_TRUE(job.finds(fork, "the remote's default branch", 2));
}

TEST_F(ServiceBase, JenkinsChangeRequestUsesItsTarget) {
    Job job(*this, head, 1);
    job.with(jenkins).with({"CHANGE_TARGET=main", "BRANCH_NAME=PR-7", "GIT_PREVIOUS_SUCCESSFUL_COMMIT=" + earlier});
    ASSERT_TRUE(job.is_mended("Shallow clone"));
    EXPECT_TRUE(job.finds(fork, "CHANGE_TARGET", 2));
}

TEST_F(ServiceBase, JenkinsUsesTheLastGreenBuildUnlessARebaseDroppedIt) {
    Job trunk(*this, push("main", {{cart, csharp("Basket")}}), 0);
    trunk.with(jenkins).with({"GIT_BRANCH=origin/main", "GIT_PREVIOUS_SUCCESSFUL_COMMIT=" + target});
    EXPECT_TRUE(trunk.finds(target, "GIT_PREVIOUS_SUCCESSFUL_COMMIT", 1));
    Job topic(*this, head, 0);
    topic.with(jenkins).with({"BRANCH_NAME=topic", "GIT_PREVIOUS_SUCCESSFUL_COMMIT=" + earlier});
    EXPECT_TRUE(topic.finds(earlier, "GIT_PREVIOUS_SUCCESSFUL_COMMIT", 1));
    topic.with({"GIT_PREVIOUS_SUCCESSFUL_COMMIT=" + std::string(40, 'e')});
    EXPECT_TRUE(topic.finds(fork, "the remote's default branch", 2));
}

TEST_F(ServiceBase, BitbucketMergesTheTargetInAsSecondParent) {
    Job job(*this, head, 0);
    job.clone.git({"merge", "-q", "-m", "Merge", "origin/main"});
    job.with(bitbucket).with({"BITBUCKET_PR_DESTINATION_BRANCH=main"});
    EXPECT_TRUE(job.finds(target, "BITBUCKET_PR_DESTINATION_BRANCH", 2));
    job.with({"BITBUCKET_PR_DESTINATION_COMMIT=" + target.substr(0, 12)});
    EXPECT_TRUE(job.finds(target, "BITBUCKET_PR_DESTINATION_COMMIT", 2));
}

TEST_F(ServiceBase, BitbucketBranchLongerThanTheCloneIsToldTheDepthSetting) {
    Job job(*this, head, 2);
    ASSERT_TRUE(job.with(bitbucket).is_mended("depth: full"));
    EXPECT_TRUE(job.finds(fork, "the remote's default branch", 2));
}

TEST_F(ServiceBase, BuildkiteUsesThePullRequestsTargetElseTheDefaultBranch) {
    Job job(*this, head, 0);
    EXPECT_TRUE(job.with(buildkite).finds(fork, "BUILDKITE_PIPELINE_DEFAULT_BRANCH", 2));
    job.with({"BUILDKITE_PULL_REQUEST_BASE_BRANCH=main"});
    EXPECT_TRUE(job.finds(fork, "BUILDKITE_PULL_REQUEST_BASE_BRANCH", 2));
}

TEST_F(ServiceBase, BuildkiteQueueUsesItsBaseCommit) {
    Job job(*this, merge, 1);
    ASSERT_TRUE(job.with(buildkite).with({"BUILDKITE_MERGE_QUEUE_BASE_COMMIT=" + target}).is_mended("--depth"));
    EXPECT_TRUE(job.finds(target, "BUILDKITE_MERGE_QUEUE_BASE_COMMIT", 2));
}

TEST_F(ServiceBase, BuildkiteTrialMergeUsesItsFirstParent) {
    Job job(*this, merge, 2);
    job.with(buildkite).with({"BUILDKITE_PULL_REQUEST_USING_MERGE_REFSPEC=true", "BUILDKITE_COMMIT=" + head});
    EXPECT_TRUE(job.finds(target, "the trial merge of Buildkite", 2));
}

}  // namespace
}  // namespace covscope::testing
