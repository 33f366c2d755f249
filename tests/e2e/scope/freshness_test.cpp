#include <gmock/gmock.h>

#include "support/shop.hpp"

namespace covscope::testing {
namespace {

/// A report that covers all shipped code of the sample repository, and has this timestamp (in seconds or milliseconds).
std::string made_at(const std::string& timestamp) {
    return replace_all(cobertura(core_and_differ), "<coverage ", "<coverage timestamp=\"" + timestamp + "\" ");
}

const std::string in_2020 = "1590000000";

void commit_edit_in(const Scratch& repo, const std::string& year) {
    const std::string date = year + "-01-01T00:00:00Z";
    repo.tool({"env", "GIT_COMMITTER_DATE=" + date, "git", "commit", "-qam", "Edit", "--date", date});
}

/// Starts a repository whose files were committed in 2010, with an edit to Cart.cs committed in `year`. On disk, every
/// file has the current time, as after a checkout.
void start_with_edit_in(Scratch& repo, const std::string& year) {
    repo.start(shop());
    const std::string date = "2010-01-01T00:00:00Z";
    repo.tool({"env", "GIT_COMMITTER_DATE=" + date, "git", "commit", "-q", "--amend", "--no-edit", "--date", date});
    repo.git({"branch", "-f", "main"});
    commit_edit_in(repo.write({{cart, replace_all(csharp("Cart"), "+ 1", "+ 2")}}), year);
}

}  // namespace

TEST(Freshness, AReportFromBeforeTheCommitAndTheFileIsStale) {
    Scratch repo;
    start_with_edit_in(repo, "2021");
    for (const std::string& timestamp : {in_2020, in_2020 + "000"}) {
        EXPECT_TRUE(check(repo, made_at(timestamp)).is("mismatch", "stale-report", {{"path", cart}}));
    }
    repo.write({{"out/old.xml", made_at(in_2020)}, {"out/new.info", lcov(core_and_differ)}});
    EXPECT_TRUE(repo.run({"release", "out/old.xml"}).is("pass", "old-report", {{"path", cart}}));
    EXPECT_TRUE(repo.run({"check", "out/old.xml", "out/new.info"}).is("pass", "old-report", {{"path", cart}}));
    EXPECT_TRUE(check(repo, made_at("0"), {"--strict"}).is("pass"));
}

TEST(Freshness, AReportFromAfterEitherIsCurrent) {
    Scratch other_job;
    start_with_edit_in(other_job, "2019");
    EXPECT_TRUE(check(other_job, made_at(in_2020), {"--strict"}).is("pass"));

    Scratch tested_first;
    start_with_edit_in(tested_first, "2021");
    tested_first.tool({"touch", "-d", "2019-01-01", cart});
    EXPECT_TRUE(check(tested_first, made_at(in_2020), {"--strict"}).is("pass"));
}

TEST(Freshness, AReportFromBeforeAnAmendOrAMergeWarns) {
    Scratch amended;
    start_with_edit_in(amended, "2019");
    amended.git({"commit", "-q", "--amend", "--no-edit"});
    EXPECT_TRUE(check(amended, made_at(in_2020)).is("pass", "old-report", {{"path", cart}}));

    Scratch merged;
    start_with_edit_in(merged, "2019");
    merged.git({"switch", "-q", "main"});
    merged.git({"merge", "-q", "--no-ff", "-m", "Merge", "topic"});
    const Outcome outcome = merged.write({{"out/old.xml", made_at(in_2020)}}).run({"release", "out/old.xml"});
    EXPECT_TRUE(outcome.is("pass", "old-report", {{"path", cart}}));
    EXPECT_EQ(outcome.findings("old-report").size(), 1U);
}

TEST(Freshness, ADateInTheFutureProvesNothing) {
    Scratch repo;
    start_with_edit_in(repo, "2090");
    EXPECT_TRUE(check(repo, made_at(in_2020), {"--strict"}).is("pass"));

    Scratch stamped;
    start_with_edit_in(stamped, "2021");
    stamped.write({{"out/old.xml", made_at("3800000000")}}).tool({"touch", "-d", "2020-06-01", "out/old.xml"});
    EXPECT_TRUE(stamped.run({"check", "out/old.xml"}).is("mismatch", "stale-report"));
}

TEST(Freshness, AnOldReportLendsNoHitsToAFileThatANewerOneHolds) {
    Scratch repo;
    start_with_edit_in(repo, "2019");
    repo.write({{price, replace_all(csharp("Price"), "+ 1", "+ 2")}, {"out/old.xml", made_at(in_2020)}});
    repo.write({{"out/new.info", lcov({{"", {price}}}, {.hits = 0})}});
    const Outcome outcome = repo.run({"check", "out/old.xml", "out/new.info", "--fail-under", "51"});
    EXPECT_TRUE(outcome.is("fail", "patch-coverage", {{"path", price}}));
    EXPECT_THAT(outcome.finding("old-report", "cause"), ::testing::HasSubstr("only the newer reports count"));
    EXPECT_THAT(repo.raw({"release", "out/old.xml", "out/new.info", "--format", "lcov"}).out,
                ::testing::HasSubstr(price + "\nDA:4,0\n"));
}

TEST(Freshness, AFunctionAtTheLinesOfAnotherShowsAnEditButOneLinePastTheEndDoesNot) {
    const std::string next = "export function next(n) {\n  return n + 1;\n}\n";
    const std::string report = "SF:index.js\nFN:1,next\nFNDA:1,next\nDA:2,1\nDA:4,1\nend_of_record\n";
    Scratch repo;
    repo.start({{"package.json", R"({"name": "next", "main": "index.js"})"}, {"index.js", next}}).edit({"index.js"});
    EXPECT_TRUE(check(repo, report).is("pass"));
    repo.commit({{"index.js", "export function wipe() {\n  erase();\n}\n" + next}});
    EXPECT_THAT(check(repo, report).finding("stale-report", "message"), ::testing::HasSubstr("has next at line 4"));
}

TEST(Freshness, WhereHistoryCannotTellItWarns) {
    Scratch repo;
    start_with_edit_in(repo, "2019");
    repo.write({{price, replace_all(csharp("Price"), "+ 1", "+ 2")}});
    EXPECT_TRUE(check(repo, made_at(in_2020)).is("pass", "old-report", {{"path", price}}));

    commit_edit_in(repo, "2021");
    repo.git({"clone", "-q", "--depth", "1", "file://" + repo.root(), "out/shallow"});
    const Outcome outcome = repo.write({{"out/shallow/out/old.xml", made_at(in_2020)}})
                                .run({"release", "-C", "out/shallow", "out/old.xml"});
    EXPECT_TRUE(outcome.is("pass", "old-report"));
    EXPECT_THAT(outcome.finding("old-report", "cause"), ::testing::HasSubstr("shallow"));
}

TEST(Freshness, LcovsOwnChecksumsShowAnEdit) {
    const std::string code =
        "int next(int n)\r\n{\r\n    return n + 1;\r\n}\r\nint main(void) { return !next(1); }\r\n";
    Scratch repo;
    repo.start({{"covscope.toml", "[[component]]\nname = 'cart'\nsources = 'cart'\n"}, {"cart/a.c", code}});
    repo.tool({"sh", "-ec",
               R"(mkdir out; cd out; gcc --coverage "$1/cart/a.c"; ./a.out; lcov -q -c --checksum -d . -o run.info)",
               "sh", repo.root()});
    EXPECT_TRUE(repo.run({"release", "--strict"}).is("pass"));
    repo.edit({"cart/a.c"}).tool({"touch", "out/run.info"});
    EXPECT_THAT(repo.run({"check"}).finding("stale-report", "message"), ::testing::HasSubstr("differs at line 3"));

    const std::string in_hex = repo.tool({"sh", "-c", "printf '    return n + 2;' | md5sum"}).substr(0, 32);
    const auto with = [](const std::string& md5) { return "SF:cart/a.c\nDA:3,1," + md5 + "\nDA:5,1\nend_of_record\n"; };
    EXPECT_TRUE(check(repo, with(in_hex)).is("pass"));
    EXPECT_TRUE(check(repo, with(std::string(32, 'a'))).is("mismatch", "stale-report"));
}

TEST(Freshness, TrackedAndCachedReportsCountOnlyWhenNamed) {
    Scratch repo;
    repo.start(shop({{"old/coverage.xml", cobertura(core_and_differ)}})).edit({cart});
    repo.write({{".nx/cache/1/coverage.xml", cobertura(core_and_differ)}}).tool({"touch", "old/coverage.xml"});
    for (const Strings& arguments :
         {Strings{"check"}, {"check", "old"}, {"check", "**/coverage.xml"}, {"check", "."}}) {
        EXPECT_TRUE(repo.run(arguments).is("empty", "no-reports")) << arguments.back();
    }
    for (const char* named : {"old/coverage.xml", ".nx/cache"}) {
        EXPECT_TRUE(repo.run({"check", named}).is("pass")) << named;
    }
}

}  // namespace covscope::testing
