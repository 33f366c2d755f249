#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "support/shop.hpp"

namespace covscope::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

const Strings on_main{"GITLAB_CI=true", "CI_DEFAULT_BRANCH=main", "CI_COMMIT_BRANCH=main"};
const Strings on_topic{"GITLAB_CI=true", "CI_DEFAULT_BRANCH=main", "CI_COMMIT_BRANCH=topic"};
const Strings on_request{"GITLAB_CI=true", "CI_DEFAULT_BRANCH=main", "CI_MERGE_REQUEST_TARGET_BRANCH_NAME=main"};
const Strings both_tests{"Adds", "Removes"};

/// The sample .NET repository from `shop()`, with a branch `topic` that edits Cart.cs.
class Ci : public ::testing::Test {
protected:
    void SetUp() override {
        repo.start(shop({{"covscope.toml", "reports = ['out/run']\nresults = ['out/run']\n"}})).edit({cart});
    }

    void run_tests(const std::string& branch, const std::string& report, const Strings& tests) {
        repo.git({"switch", "-q", branch});
        std::string results = "<testsuite name=\"Shop\">";
        for (const std::string& test : tests) {
            results += R"(<testcase classname="Shop.CartTests" name=")" + test + "\"/>";
        }
        repo.write({{"out/run/coverage.xml", report}, {"out/run/junit.xml", results + "</testsuite>"}});
    }

    Outcome of_main(const Strings& flags = {}, const std::string& report = cobertura(core_and_differ),
                    const Strings& tests = both_tests) {
        run_tests("main", report, tests);
        return repo.run(followed_by({"ci"}, flags), on_main);
    }

    Outcome of_change(const Strings& flags = {}, const std::string& report = cobertura(core_and_differ),
                      const Strings& tests = both_tests) {
        run_tests("topic", report, tests);
        return repo.run(followed_by({"ci"}, flags), on_request);
    }

    std::string state() const { return repo.tool({"sh", "-c", "cat .covscope/* 2>/dev/null || true"}); }

    Scratch repo;
};

struct ServiceRuns {
    std::string name;
    Strings always;
    /// Unfinished `NAME=value` settings of environment variables. A test completes `branch` with the name of the branch
    /// being built, and `target` with the name of the pull request's target branch.
    std::string branch;
    std::string target;
    Strings tag;
    Strings schedule;
};

std::ostream& operator<<(std::ostream& stream, const ServiceRuns& service) {
    return stream << service.name;
}

class CiOn : public Ci, public ::testing::WithParamInterface<ServiceRuns> {};

}  // namespace

TEST_P(CiOn, OnlyTheDefaultBranchSavesWhateverItsName) {
    const ServiceRuns& service = GetParam();
    repo.git({"branch", "-m", "main", "develop"});
    repo.write({{"out/covscope.toml", "extends = '../covscope.toml'\ndefault_branch = 'develop'\n"}});
    const auto run = [&](const Strings& variables) {
        return repo.run({"ci", "--config", "out/covscope.toml"}, followed_by(service.always, variables));
    };
    const auto gate_of = [&](const Strings& variables) {
        const Outcome outcome = run(variables);
        EXPECT_TRUE(outcome.is("pass"));
        EXPECT_EQ(outcome.json["commands"][1], "tests");
        return outcome.json["commands"][0].asString();
    };
    run_tests("topic", cobertura(core_and_differ), both_tests);
    EXPECT_EQ(gate_of({service.branch + "topic"}), "check");
    // A pull request from a fork may have the same branch name as its target, and must still get `check`.
    EXPECT_EQ(gate_of({service.branch + "develop", service.target + "develop"}), "check");
    run_tests("develop", cobertura(core_and_differ), both_tests);
    EXPECT_EQ(gate_of({service.branch + "release-1"}), "release");
    EXPECT_EQ(gate_of(service.tag), "release");
    if (!service.schedule.empty()) {
        EXPECT_EQ(gate_of(followed_by({service.branch + "develop"}, service.schedule)), "release");
    }
    EXPECT_EQ(state(), "");
    EXPECT_EQ(gate_of({service.branch + "develop"}), "release");
    EXPECT_THAT(state(), HasSubstr("SF:" + cart));
    EXPECT_EQ(repo.git({"status", "--porcelain"}), "");
}

INSTANTIATE_TEST_SUITE_P(Each, CiOn,
                         ::testing::Values(ServiceRuns{"GitHub",
                                                       {"GITHUB_ACTIONS=true"},
                                                       "GITHUB_REF=refs/heads/",
                                                       "GITHUB_BASE_REF=",
                                                       {"GITHUB_REF=refs/tags/develop"},
                                                       {"GITHUB_EVENT_NAME=schedule"}},
                                           ServiceRuns{"GitLab",
                                                       {"GITLAB_CI=true"},
                                                       "CI_COMMIT_BRANCH=",
                                                       "CI_MERGE_REQUEST_TARGET_BRANCH_NAME=",
                                                       {"CI_COMMIT_TAG=develop", "CI_COMMIT_REF_NAME=develop"},
                                                       {"CI_PIPELINE_SOURCE=schedule"}},
                                           ServiceRuns{"Azure",
                                                       {"TF_BUILD=True"},
                                                       "BUILD_SOURCEBRANCH=refs/heads/",
                                                       "SYSTEM_PULLREQUEST_TARGETBRANCH=",
                                                       {"BUILD_SOURCEBRANCH=refs/tags/v1"},
                                                       {"BUILD_REASON=Schedule"}},
                                           ServiceRuns{"Jenkins",
                                                       {"JENKINS_URL=jenkins"},
                                                       "BRANCH_NAME=",
                                                       "CHANGE_TARGET=",
                                                       {"TAG_NAME=develop", "BRANCH_NAME=develop"},
                                                       {}},
                                           ServiceRuns{"Bitbucket",
                                                       {"BITBUCKET_BUILD_NUMBER=1"},
                                                       "BITBUCKET_BRANCH=",
                                                       "BITBUCKET_PR_DESTINATION_BRANCH=",
                                                       {"BITBUCKET_TAG=v1"},
                                                       {}},
                                           ServiceRuns{"Buildkite",
                                                       {"BUILDKITE=true"},
                                                       "BUILDKITE_BRANCH=",
                                                       "BUILDKITE_PULL_REQUEST_BASE_BRANCH=",
                                                       {"BUILDKITE_TAG=v1", "BUILDKITE_BRANCH=develop"},
                                                       {"BUILDKITE_SOURCE=schedule"}}),
                         [](const auto& each) { return each.param.name; });

TEST_F(Ci, AChangeIsComparedWithBothBaselinesAndLeavesThemAlone) {
    EXPECT_THAT(of_change({"--max-drop", "1"}).out, HasSubstr("no baseline of coverage or tests is in .covscope"));
    ASSERT_TRUE(of_main().is("pass"));
    const std::string saved = state();
    const Outcome green = of_change();
    EXPECT_TRUE(green.is("pass"));
    EXPECT_EQ(green.count("changed"), 1);
    EXPECT_EQ(green.count("baseline"), 2);
    const Outcome red = of_change({}, cobertura({{"Core", {cart}}, {"Differ", {compare}}}), {"Adds"});
    EXPECT_TRUE(red.is("mismatch", "tests-vanished"));
    EXPECT_TRUE(red.is("mismatch", "coverage-lost", {{"path", price}}));
    EXPECT_EQ(state(), saved);
}

TEST_F(Ci, AnUnfitRunOfMainSavesNeitherBaseline) {
    ASSERT_TRUE(of_main().is("pass"));
    const std::string saved = state();
    EXPECT_TRUE(of_main({}, cobertura({}), {"Adds"}).is("empty", "no-classes"));
    EXPECT_TRUE(of_main({}, cobertura(core_only), {}).is("empty", "no-tests"));
    EXPECT_TRUE(of_main({"--min", "2"}, cobertura(core_only), {"Adds"}).is("fail", "too-few-tests"));
    EXPECT_EQ(state(), saved);
    EXPECT_TRUE(of_main({}, cobertura(core_and_differ), {"Adds"}).is("pass"));
    EXPECT_THAT(state(), Not(HasSubstr("Removes")));
}

TEST_F(Ci, ADamagedStateIsNeverAPassUntilMainWritesItAnew) {
    ASSERT_TRUE(of_main().is("pass"));
    const std::string whole = repo.read(".covscope/coverage.baseline");
    const std::string first_record = whole.substr(0, whole.find("end_of_record") + 14);
    for (const Files& damage : {Files{{".covscope/coverage.baseline", first_record}},
                                {{".covscope/coverage.baseline", std::nullopt}},
                                {{".covscope/tests.baseline", "{"}},
                                {{".covscope/tests.checksum", std::nullopt}}}) {
        repo.write(damage);
        const Outcome change = of_change();
        EXPECT_TRUE(change.is("error", "bad-input"));
        EXPECT_THAT(change.finding("bad-input", "message"), HasSubstr("the state folder is damaged"));
        EXPECT_EQ(change.status(cart), "measured");
        EXPECT_TRUE(of_main().is("pass", "bad-input", {{"level", "note"}}));
    }
    EXPECT_TRUE(of_change().is("pass"));
    EXPECT_TRUE(of_change({"--state", "covscope.toml"}).is("error", "bad-usage"));
}

TEST_F(Ci, TheStateIsNeverTakenForTodaysReportsOrResults) {
    const Strings inside{"--state", "out/run/state"};
    ASSERT_TRUE(of_main(inside).is("pass"));
    EXPECT_TRUE(of_main(inside, cobertura({}), {}).is("empty", "no-classes"));
    EXPECT_TRUE(of_change(inside, cobertura({}), {}).is("empty", "no-classes"));
    EXPECT_TRUE(of_change(inside).is("pass"));
}

TEST_F(Ci, EachFlagReachesTheCommandsThatTakeIt) {
    const std::string missed = lcov({{"", {price, compare}}}) + lcov({{"", {cart}}}, {.hits = 0});
    EXPECT_TRUE(of_change({"--fail-under", "80"}, missed).is("fail", "patch-coverage"));
    EXPECT_TRUE(of_change({"--min", "3"}).is("fail", "too-few-tests"));
    EXPECT_TRUE(of_main({"--expect-reports", "2"}).is("mismatch", "report-count"));
    EXPECT_TRUE(of_main({"--artifact", "out/none.nupkg"}).is("empty"));
    EXPECT_TRUE(of_main({"--only", "Core"}, cobertura(core_only)).is("pass"));
    EXPECT_TRUE(of_main({"--affected-list", "out/none.json", "--fail-under", "80"}, cobertura(core_only)).is("fail"));
    EXPECT_TRUE(of_change({"--save", "out/tests.json"}).is("error", "bad-usage"));
}

TEST_F(Ci, AJobOfSomeComponentsKeepsItsOwnBaselineAndFallsBackOnTheWhole) {
    ASSERT_TRUE(of_main().is("pass"));
    const std::string whole = repo.read(".covscope/coverage.baseline");
    const std::string cart_alone = cobertura({{"Core", {cart}}});
    EXPECT_TRUE(of_change({"--only", "Core"}, cart_alone).is("fail", "coverage-lost"));
    EXPECT_THAT(of_main({"--only", "Differ"}, cobertura({{"Differ", {compare}}})).out, HasSubstr("saved the baseline"));
    EXPECT_EQ(repo.read(".covscope/coverage.baseline"), whole);
}

TEST_F(Ci, SaysWhenTestsAreNotAuditedAndWarnsIfTheyWereOnMain) {
    ASSERT_TRUE(of_main().is("pass"));
    repo.git({"switch", "-q", "topic"});
    repo.commit({{"covscope.toml", "reports = ['out/run']\n"}});
    const Outcome outcome = of_change();
    EXPECT_TRUE(outcome.is("pass", "scope-narrowed"));
    EXPECT_THAT(outcome.out, HasSubstr("tests were not audited"));
    EXPECT_TRUE(of_change({"--strict"}).is("fail", "scope-narrowed"));
    EXPECT_TRUE(of_change({"--min", "1"}).is("error", "bad-usage"));
}

TEST_F(Ci, ALaterPushDoesNotTurnARedBranchGreen) {
    repo.edit({compare});
    const std::string red_tip = repo.git({"rev-parse", "HEAD"});
    repo.commit({{"README.md", "More\n"}});
    run_tests("topic", cobertura(core_only), both_tests);
    EXPECT_TRUE(repo.run({"ci"}, followed_by(on_topic, {"CI_COMMIT_BEFORE_SHA=" + red_tip}))
                    .is("fail", "component-not-measured"));
}

TEST_F(Ci, AnEventOfMainThatChecksOutAChangeSavesNothing) {
    run_tests("topic", cobertura(core_and_differ), both_tests);
    const Outcome outcome =
        repo.run({"ci"}, {"GITHUB_ACTIONS=true", "GITHUB_EVENT_NAME=issue_comment", "GITHUB_REF=refs/heads/main",
                          "GITHUB_SHA=" + repo.git({"rev-parse", "main"})});
    EXPECT_EQ(outcome.status(cart), "measured");
    EXPECT_EQ(state(), "");
}

TEST_F(Ci, OutsideAServiceTheCheckoutDecides) {
    run_tests("topic", cobertura(core_and_differ), both_tests);
    EXPECT_EQ(repo.run({"ci"}).json["commands"][0], "check");
    run_tests("main", cobertura(core_and_differ), both_tests);
    EXPECT_THAT(repo.run({"ci", "-C", "src"}).out,
                HasSubstr("saved the baseline of coverage and of tests in .covscope"));
}

TEST_F(Ci, GitlabsWidgetGetsAnEmptyListFromMainSoThatItCallsNothingFixed) {
    run_tests("main", cobertura(core_only), both_tests);
    const Outcome outcome = repo.raw({"ci", "--format", "gitlab"}, on_main);
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_EQ(outcome.out, "[]\n");
    run_tests("topic", cobertura(core_only), both_tests);
    EXPECT_THAT(repo.raw({"ci", "--format", "gitlab"}, on_request).out, HasSubstr("component-absent"));
}

}  // namespace covscope::testing
