#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "support/scratch.hpp"
#include "support/shop.hpp"

namespace covscope::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// pytest's results for these functions of tests/test_cart.py. `more` holds further elements.
std::string cart_results(const Strings& functions, const std::string& more = "") {
    std::string cases;
    for (const std::string& function : functions) {
        cases += fmt::format("<testcase classname='tests.test_cart' name='{}'/>\n", function);
    }
    return "<testsuite name='pytest'>\n" + cases + more + "</testsuite>\n";
}

Files cart_module(const Strings& functions) {
    return {{"tests/test_cart.py", "def " + join(functions, "(): pass\ndef ") + "(): pass\n"}};
}

std::string assembly_results(const std::string& assembly) {
    return fmt::format("<assembly name='/ci/{}.dll'><test name='A.a' result='Pass'/></assembly>", assembly);
}

const std::string db_skip =
    "<testcase classname='tests.test_db' name='test_c'><skipped message='no postgres'/></testcase>";

class TestsCommand : public ::testing::Test {
protected:
    Outcome judge(const Strings& functions, const Strings& flags = {"--base", "main"},
                  const Strings& environment = {}) {
        Strings command{"tests", "out/now.xml", "--baseline", "out/main"};
        append(command, flags);
        return repo.write({{"out/now.xml", cart_results(functions)}}).run(command, environment);
    }

    void start_with_two_tests() {
        repo.start(cart_module({"test_a", "test_b"})).write({{"out/main", cart_results({"test_a", "test_b"})}});
    }

    void save_baseline(const Strings& functions) {
        ASSERT_TRUE(repo.write({{"out/old.xml", cart_results(functions)}})
                        .run({"tests", "out/old.xml", "--save", "out/main"})
                        .is("pass"));
    }

    Scratch repo;
};

TEST_F(TestsCommand, EveryArgumentMustMatchAResult) {
    repo.write({{"out/a.xml", cart_results({"test_a"})}, {"out/coverage.xml", "<coverage/>"}, {"logs/run.log", "ok"}});
    EXPECT_EQ(repo.run({"tests", "out"}).count("executed"), 1);
    EXPECT_TRUE(repo.run({"tests", "out", "shard2/*.xml"}).is("empty", "no-results"));
    EXPECT_TRUE(repo.run({"tests", "logs"}).is("empty", "no-results"));
    EXPECT_TRUE(repo.run({"tests", "out", "--baseline", "main.json"}).is("empty", "no-results"));
    EXPECT_TRUE(repo.run({"tests", "out/coverage.xml"}).is("error", "bad-input", {{"path", "out/coverage.xml"}}));
}

TEST_F(TestsCommand, ADamagedOrEmptyShardIsNotPassedOver) {
    repo.write({{"out/a.xml", cart_results({"test_a"})}, {"out/b.xml", ""}});
    EXPECT_TRUE(repo.run({"tests", "out"}).is("fail", "run-aborted"));
    EXPECT_TRUE(repo.run({"tests", "out/b.xml"}).is("empty", "no-tests"));
    repo.write({{"out/b.xml", "<testsuite>\n<testcase name='"}});
    EXPECT_TRUE(repo.run({"tests", "out"}).is("error", "bad-input", {{"path", "out/b.xml"}, {"line", 2}}));
    repo.write({{"out/b.xml", "<?xml version='1.0'?>\n<testsu"}});
    EXPECT_TRUE(repo.run({"tests", "out"}).is("error", "bad-input", {{"path", "out/b.xml"}}));
}

TEST_F(TestsCommand, SkipsAndStandInsDoNotCountTowardsTheFloor) {
    const std::string stand_in = "<testcase name='tests.x'><error message='collection failure'/></testcase>";
    repo.write({{"a.xml", cart_results({"test_a"}, db_skip + stand_in)}});
    const Outcome outcome = repo.run({"tests", "a.xml", "--min", "2", "--forbid-skip", "(?i)Postgres"});
    EXPECT_TRUE(outcome.is("fail", "too-few-tests"));
    EXPECT_TRUE(outcome.is("fail", "run-aborted", {{"name", "tests.x"}}));
    EXPECT_TRUE(outcome.is("fail", "forbidden-skip", {{"name", "tests.test_db.test_c"}}));
    EXPECT_EQ(outcome.count("total"), 2);
    EXPECT_TRUE(repo.run({"tests", "a.xml", "--forbid-skip", "("}).is("error", "bad-usage"));
}

TEST_F(TestsCommand, AFailurePointsAtItsSourceWhereTheRepositoryHasIt) {
    repo.write(
        {{"api/tests/test_cart.py", ""},
         {"a.xml", cart_results({}, "<testcase name='a' file='tests/test_cart.py' line='7'><failure/></testcase>")}});
    EXPECT_TRUE(
        repo.run({"tests", "a.xml"}).is("fail", "test-failed", {{"path", "api/tests/test_cart.py"}, {"line", 8}}));
}

TEST_F(TestsCommand, ABaselineInWhichNothingRanIsEmpty) {
    repo.write({{"out/main", cart_results({}, db_skip)}});
    EXPECT_TRUE(judge({"test_a"}).is("empty", "no-tests"));
}

TEST_F(TestsCommand, ABaselineAmongTheResultsHidesNothing) {
    start_with_two_tests();
    EXPECT_TRUE(repo.run({"tests", "out", "--baseline", "out/main"}).is("empty", "no-results"));
    repo.write({{"out/now.xml", cart_results({"test_a"})}});
    EXPECT_TRUE(repo.run({"tests", "out", "--baseline", "out/main"}).is("mismatch", "tests-vanished"));
    save_baseline({"test_a"});
    EXPECT_TRUE(repo.run({"tests", "out/main"}).is("error", "bad-input"));
}

TEST_F(TestsCommand, WithoutGitAMissingTestHasStillVanished) {
    repo.write({{"out/main", cart_results({"test_a", "test_b"})}});
    for (const Strings& environment : {Strings{}, Strings{"PATH=/nonexistent"}}) {
        EXPECT_TRUE(judge({"test_a", "test_b"}, {}, environment).is("pass"));
        EXPECT_TRUE(
            judge({"test_a"}, {}, environment).is("mismatch", "tests-vanished", {{"name", "tests.test_cart.test_b"}}));
    }
}

TEST_F(TestsCommand, WithoutGitWaiversStillHold) {
    repo.write({{"out/main", cart_results({"test_a", "test_b"})},
                {"covscope.toml", "[[waiver]]\ntest = '*.test_b'\nreason = 'Runs nightly'\n"}});
    EXPECT_TRUE(judge({"test_a"}, {}, {"PATH=/nonexistent"}).is("pass", "tests-vanished", {{"level", "note"}}));
}

TEST_F(TestsCommand, AnUnknownBaseIsAnErrorOnlyWhenItIsNeeded) {
    start_with_two_tests();
    EXPECT_TRUE(judge({"test_a", "test_b"}, {"--base", "nowhere"}).is("pass"));
    EXPECT_TRUE(judge({"test_a"}, {"--base", "nowhere"}).is("error", "no-base"));
}

TEST_F(TestsCommand, AnUncommittedDeletionCountsAgainstTheDefaultBranch) {
    start_with_two_tests();
    repo.write(cart_module({"test_a"}));
    EXPECT_TRUE(judge({"test_a"}, {}).is("pass", "tests-removed"));
}

TEST_F(TestsCommand, ATestThatMainGainedAfterTheMergeBaseIsNotMissing) {
    start_with_two_tests();
    repo.git({"switch", "main"});
    repo.commit(cart_module({"test_a", "test_b", "test_c"}));
    save_baseline({"test_a", "test_b", "test_c"});
    repo.git({"switch", "topic"});
    for (const bool with_commit : {true, false}) {
        if (!with_commit) {
            repo.write({{"out/main", cart_results({"test_a", "test_b", "test_c"})}});
        }
        EXPECT_TRUE(judge({"test_a", "test_b"}).is("pass"));
        EXPECT_EQ(judge({"test_a"}).count("vanished"), 1);
        repo.write(
            {{"out/now.xml",
              cart_results({"test_a"}, "<testcase classname='tests.test_cart' name='test_b'><skipped/></testcase>")}});
        EXPECT_TRUE(repo.run({"tests", "out/now.xml", "--baseline", "out/main"}).is("fail", "newly-skipped"));
    }
}

TEST_F(TestsCommand, ATestThatMainDeletedAfterTheBaselineIsNotMissing) {
    start_with_two_tests();
    save_baseline({"test_a", "test_b"});
    EXPECT_THAT(repo.read("out/main"), HasSubstr(repo.git({"rev-parse", "HEAD"})));
    repo.commit(cart_module({"test_a"})).git({"branch", "-f", "main"});
    EXPECT_TRUE(judge({"test_a"}).is("pass", "tests-removed"));
}

TEST_F(TestsCommand, ABaselineCommitThatTheCloneLacksIsNamed) {
    start_with_two_tests();
    save_baseline({"test_a", "test_b", "test_c"});
    repo.write(
        {{"out/main", replace_all(repo.read("out/main"), repo.git({"rev-parse", "HEAD"}), std::string(40, 'e'))}});
    const Outcome outcome = judge({"test_a", "test_b"});
    EXPECT_TRUE(outcome.is("mismatch", "tests-vanished"));
    EXPECT_THAT(outcome.finding("tests-vanished", "cause"), HasSubstr("eeeeeee, which this clone lacks"));
}

TEST_F(TestsCommand, ARunThatLostTestsDoesNotReplaceTheBaseline) {
    start_with_two_tests();
    save_baseline({"test_a", "test_b"});
    const std::string saved = repo.read("out/main");
    for (const std::string& results :
         {cart_results({}), cart_results({"test_a"}), cart_results({"test_a", "test_b", "test_c"}, "<error/>")}) {
        repo.write({{"out/now.xml", results}});
        EXPECT_NE(repo.run({"tests", "out/now.xml", "--baseline", "out/main", "--save", "out/main"}).exit_code, 0);
        EXPECT_EQ(repo.read("out/main"), saved);
    }
}

TEST_F(TestsCommand, AWarningThatIsRaisedToAnErrorSavesNoBaseline) {
    const std::string silent_skip = "<testcase classname='tests.test_db' name='test_c'><skipped/></testcase>";
    repo.write({{"out/now.xml", cart_results({"test_a"}, silent_skip)}, {"out/main", "old"}});
    const Strings save{"tests", "out/now.xml", "--save", "out/main"};
    EXPECT_TRUE(repo.run(followed_by(save, {"--strict"})).is("fail", "skip-without-reason"));
    repo.write({{"covscope.toml", "[rules]\nskip-without-reason = 'error'\n"}});
    EXPECT_TRUE(repo.run(save).is("fail", "skip-without-reason"));
    EXPECT_EQ(repo.read("out/main"), "old");
    repo.write({{"covscope.toml", "[[waiver]]\ntest = '*.test_c'\nreason = 'Needs a database'\n"}});
    EXPECT_TRUE(repo.run(followed_by(save, {"--strict"})).is("pass"));
    EXPECT_THAT(repo.read("out/main"), HasSubstr("test_a"));
}

TEST_F(TestsCommand, AFailedTestAloneStillSavesTheBaseline) {
    repo.write({{"out/now.xml", cart_results({}, "<testcase classname='a' name='test_b'><failure/></testcase>")}});
    EXPECT_TRUE(repo.run({"tests", "out/now.xml", "--strict", "--save", "out/main"}).is("fail", "test-failed"));
    EXPECT_THAT(repo.read("out/main"), HasSubstr("test_b"));
}

TEST_F(TestsCommand, AWaiverExcusesItsTestsUntilItExpires) {
    start_with_two_tests();
    const std::string waiver = "[[waiver]]\ntest = 'tests.*.test_b'\nreason = 'Runs nightly'\n";
    repo.write({{"covscope.toml", waiver}});
    const Outcome waived = judge({"test_a"});
    EXPECT_TRUE(waived.is("pass", "tests-vanished", {{"level", "note"}}));
    EXPECT_TRUE(waived.is("pass", "scope-narrowed"));
    EXPECT_THAT(waived.findings("waiver-unused"), IsEmpty());
    EXPECT_TRUE(judge({"test_a", "test_b"}).is("pass", "waiver-unused"));
    repo.write({{"covscope.toml", waiver + "until = 2020-01-01\n"}});
    EXPECT_TRUE(judge({"test_a"}).is("mismatch", "waiver-expired"));
}

TEST_F(TestsCommand, ATestProjectWithTestsNeedsResults) {
    const std::string project = csproj(R"(<ItemGroup><PackageReference Include="Microsoft.NET.Test.Sdk"/>
        <PackageReference Include="xunit"/></ItemGroup>)");
    const std::string test = "class T { [Fact] public void M() { F(); } }";
    repo.start({{"tests/A/A.csproj", project},
                {"tests/A/T.cs", test},
                {"tests/B/B.csproj", project},
                {"tests/B/T.cs", test},
                {"tests/Kit/Kit.csproj", project},
                {"tests/Kit/T.cs", "abstract " + test}});
    repo.write({{"out/a.xml", assembly_results("a")},
                {"out/b.xml", assembly_results("B")},
                {"out/c.xml", cart_results({"test_a"})}});
    EXPECT_TRUE(repo.run({"tests", "out"}).is("pass"));
    EXPECT_TRUE(repo.run({"tests", "out/c.xml"}).is("pass"));
    EXPECT_TRUE(repo.run({"tests", "out/a.xml"}).is("mismatch", "suite-missing", {{"component", "B"}}));
    repo.write({{"covscope.toml", "[[waiver]]\ntest = 'B.*'\nreason = 'Needs Windows'\n"}});
    EXPECT_TRUE(repo.run({"tests", "out/a.xml"}).is("pass", "suite-missing", {{"level", "note"}}));
}

TEST_F(TestsCommand, AGoPackageNeedsResultsUnlessABuildTagHidesItsTests) {
    const std::string test = "package p\n\nfunc TestA(t *testing.T) { t.Log(1) }\n";
    repo.start(
        {{"go.mod", "module x.io/shop\n"}, {"a/a_test.go", test}, {"slow/a_test.go", "//go:build slow\n\n" + test}});
    repo.write({{"out/a.xml", "<testsuite><testcase classname='x.io/shop/a' name='TestA'/></testsuite>"}});
    EXPECT_TRUE(repo.run({"tests", "out"}).is("pass"));
    repo.commit({{"b/b.go", "package p\n"}, {"b/b_test.go", test}});
    EXPECT_TRUE(repo.run({"tests", "out"}).is("mismatch", "suite-missing", {{"component", "x.io/shop/b"}}));
}

TEST_F(TestsCommand, ACrateWithTestsNeedsResultsFromNextest) {
    const std::string test = "pub fn f() { g() }\n#[cfg(test)]\nmod tests { #[test] fn a() { f() } }\n";
    repo.start({{"a/Cargo.toml", "[package]\nname = 'shop-a'\n"}, {"a/src/lib.rs", test}});
    repo.write(
        {{"out/a.xml", "<testsuite name='nextest-run'><testcase classname='shop-a' name='tests::a'/></testsuite>"}});
    EXPECT_TRUE(repo.run({"tests", "out"}).is("pass"));
    repo.commit({{"b/Cargo.toml", "[package]\nname = 'shop-b'\n"},
                 {"b/src/lib.rs", replace_all(test, "(test)", "(all(test, windows))")},
                 {"b/tests/db.rs", "#![cfg(feature = \"db\")]\n#[test] fn a() { f() }\n"}});
    EXPECT_TRUE(repo.run({"tests", "out"}).is("pass"));
    repo.commit({{"b/src/lib.rs", test}});
    EXPECT_TRUE(repo.run({"tests", "out"}).is("mismatch", "suite-missing", {{"component", "shop-b"}}));
}

TEST_F(TestsCommand, ABrokenManifestDoesNotFailGoodResults) {
    repo.start({{"src/A/A.csproj", "<Project"}}).write({{"out/a.xml", assembly_results("A")}});
    EXPECT_TRUE(repo.run({"tests", "out"}).is("pass", "evaluation-incomplete"));
}

}  // namespace
}  // namespace covscope::testing
