#include <gmock/gmock.h>

#include "support/shop.hpp"

namespace covscope::testing {
namespace {

/// The shop with a file that a filter drops by name.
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
    EXPECT_THAT(first.out, ::testing::HasSubstr("add the steps above to .gitlab-ci.yml"));
    EXPECT_TRUE(check(repo, cobertura(core_only)).is("fail", "component-not-measured"));

    repo.write({{"covscope.toml", "not = even valid"}});
    EXPECT_TRUE(repo.run({"init"}).is("error", "bad-usage"));
    EXPECT_EQ(repo.read("covscope.toml"), "not = even valid");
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
    EXPECT_EQ(first.count("files_recorded"), 2);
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
