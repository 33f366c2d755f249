#include <gmock/gmock.h>

#include "support/shop.hpp"

namespace covscope::testing {
namespace {

/// The `shop()` repository plus a migration, which a coverage filter excludes by its path.
Files with_migration(Files more) {
    more["ci.sh"] = "dotnet test /p:CollectCoverage=true /p:ExcludeByFile='**/Migrations/*.cs'\n";
    more["src/Core/Migrations/First.cs"] = csharp("First");
    return shop(more);
}

}  // namespace

TEST(Init, WritesAFileThatChangesNothingAndNeverOverwritesIt) {
    Scratch repo;
    repo.start(shop({{".gitlab-ci.yml", "stages: []\n"}})).edit({compare});
    const Outcome first = repo.raw({"init"});
    EXPECT_EQ(first.exit_code, 0);
    EXPECT_THAT(first.out, ::testing::HasSubstr("add the steps above to your pipeline on GitLab"));
    EXPECT_TRUE(check(repo, cobertura(core_only)).is("fail", "component-not-measured"));

    repo.write({{"covscope.toml", "not = even valid"}});
    EXPECT_TRUE(repo.run({"init"}).is("error"));
    EXPECT_EQ(repo.read("covscope.toml"), "not = even valid");
}

TEST(Init, GivesAHintUntilThereIsAReportAndThenRecordsWhereItLies) {
    Scratch repo;
    repo.start(shop({{".gitignore", "TestResults/\n"},
                     {"Cargo.toml", "[package]\nname = 'tax'\n"},
                     {"src/lib.rs", "fn a() { b(); }\n"}}));
    repo.git({"branch", "-m", "main", "master"});
    const Outcome first = repo.run({"init", "--ci", "gitlab"});
    EXPECT_THAT(first.json["hints"][0]["how"].asString(), ::testing::StartsWith("dotnet test --collect"));
    EXPECT_THAT(first.json["hints"][1]["how"].asString(), ::testing::StartsWith("https://"));
    EXPECT_THAT(first.json["snippet"].asString(), ::testing::HasSubstr("untracked: true"));

    repo.write({{"tests/Shop.Tests/TestResults/7c1e/coverage.cobertura.xml", cobertura(core_only)},
                {"tests/Shop.Tests/TestResults/me_host_2027-01-01.trx", "<TestRun/>"},
                {"tests/Shop.Tests/TestResults/app.xml", "<assembly/>"}});
    const Outcome second = repo.run({"init", "--ci", "gitlab"});
    EXPECT_FALSE(second.json.isMember("hints"));
    EXPECT_THAT(second.json["snippet"].asString(),
                ::testing::HasSubstr("paths: ['**/TestResults/**/coverage.cobertura.xml', '**/TestResults/*.trx']"));
    const std::string written = repo.read("covscope.toml");
    EXPECT_THAT(written, ::testing::HasSubstr("\nresults = [\"**/TestResults/*.trx\"]\n"));
    EXPECT_EQ(repo.run({"init", "--ci", "gitlab"}).json["snippet"], second.json["snippet"]);
    EXPECT_EQ(repo.read("covscope.toml"), written);
    repo.run({"init", "--ci", "azure"});
    EXPECT_EQ(repo.read("covscope.toml"), written + "default_branch = \"master\"\n");
}

TEST(Init, PutsAKeyBeforeTheFirstTableAndItsComment) {
    Scratch repo;
    repo.start(shop({{"covscope.toml", "fail_under = 1\n\n# Mine\n[rules]\n"}}));
    repo.write({{"out/junit.xml", "<testsuites/>"}}).run({"init"});
    EXPECT_EQ(repo.read("covscope.toml"), "fail_under = 1\n\nresults = [\"out/junit.xml\"]\n# Mine\n[rules]\n");
}

TEST(Init, IndentsItsStepsAsThePipelineDoesAndPrintsNoOddPath) {
    Scratch repo;
    repo.start(shop({{".github/workflows/ci.yaml", "on:\n  - push\njobs:\n  a:\n    steps:\n    - run: make\n"}}));
    repo.write({{"out/$(id)'/coverage.xml", cobertura(core_only)}});
    EXPECT_THAT(repo.run({"init"}).json["snippet"].asString(),
                ::testing::HasSubstr("\n    - uses: YOUR-ORG/covscope/"));
    EXPECT_THAT(repo.run({"init", "--ci", "gitlab"}).json["snippet"].asString(),
                ::testing::HasSubstr("untracked: true"));
    EXPECT_TRUE(repo.run({"init", "--ci", "travis"}).is("error", "bad-usage"));
}

TEST(Init, GivesTheDebtADateOnRequestAndKeepsIt) {
    Scratch repo;
    repo.start(shop()).edit({compare}).write({{"out/run.dat", cobertura(core_only)}});
    const Outcome outcome = repo.run({"init", "-C", "out", "*.dat", "--waive-absent", "--days", "30"});
    EXPECT_TRUE(outcome.is("pass"));
    EXPECT_EQ(outcome.count("files_recorded"), 1);
    const std::string debt = repo.read("covscope-debt.toml");
    EXPECT_THAT(debt, ::testing::ContainsRegex("\nuntil = 2[0-9]{3}-"));
    EXPECT_EQ(repo.run({"check"}).status(compare), "waived");
    EXPECT_TRUE(repo.run({"init", "--waive-absent"}).is("pass"));
    EXPECT_EQ(repo.read("covscope-debt.toml"), debt);
}

TEST(Init, AddsOnlyFilterWaiversToTheEndOfAFileThatIsThere) {
    const std::string mine = "\xEF\xBB\xBF# Mine\r\n[[waiver]]\r\ncomponent = 'Differ'\r\nreason = 'Later'";
    const std::string with_hole = csharp("Cart") + "class Tax { int Rate() { return 1; } int Sum() { return 2; } }\n";
    Scratch repo;
    repo.start(with_migration({{"covscope.toml", mine},
                               {cart, replace_all(with_hole, "} int", "}\nint")},
                               {"src/Core/[a] \"b\".cs", csharp("A")}}));
    repo.write({{"out/coverage.xml", cobertura({{"Core", {cart}}})}});
    EXPECT_TRUE(repo.run({"release"}).is("fail"));
    const Outcome first = repo.run({"init", "--waive-absent"});
    EXPECT_EQ(first.count("waivers"), 1);
    EXPECT_EQ(first.count("files_recorded"), 3) << "Price, the oddly named file, and ci.sh";
    EXPECT_EQ(first.count("functions_recorded"), 2);
    const std::string written = repo.tool({"od", "-An", "-v", "-tx1", "-w99999", "covscope.toml"});
    repo.write({{"out/mine", mine}});
    EXPECT_THAT(written,
                ::testing::StartsWith(repo.tool({"od", "-An", "-v", "-tx1", "-w99999", "out/mine"}) + " 0d 0a"));
    EXPECT_TRUE(repo.run({"release", "--strict"}).is("pass"));

    const std::string debt = repo.read("covscope-debt.toml");
    EXPECT_EQ(repo.run({"init", "--waive-absent"}).count("waivers"), 0);
    EXPECT_EQ(repo.tool({"od", "-An", "-v", "-tx1", "-w99999", "covscope.toml"}), written);
    EXPECT_EQ(repo.read("covscope-debt.toml"), debt);
}

TEST(Init, LeavesAFileAloneToWhichNoWaiverCanBeAdded) {
    const std::string mine = "waiver = [{test = 'a', reason = 'b'}]\n";
    Scratch repo;
    repo.start(with_migration({{"covscope.toml", mine}})).write({{"out/coverage.xml", cobertura(core_only)}});
    EXPECT_TRUE(repo.run({"init", "--waive-absent"}).is("error", "bad-usage"));
    EXPECT_EQ(repo.git({"status", "--short"}), "");
}

TEST(Init, WaivesNothingOnTheStrengthOfAnEmptyReport) {
    Scratch repo;
    repo.start(shop()).write({{"out/coverage.xml", cobertura({})}});
    EXPECT_TRUE(repo.run({"init", "--waive-absent"}).is("empty", "no-classes"));
    EXPECT_EQ(repo.git({"status", "--short"}), "");
}

TEST(Samples, ShowRedAndThenGreen) {
    for (const std::string use : {"run", "release", "filters"}) {
        EXPECT_THAT(Scratch().tool({project_file("samples/shop/" + use), covscope_binary()}),
                    ::testing::ContainsRegex("FAIL .*PASS "));
    }
}

}  // namespace covscope::testing
