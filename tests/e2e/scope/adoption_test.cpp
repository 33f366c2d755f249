#include <gmock/gmock.h>

#include "io/yaml.hpp"
#include "support/shop.hpp"

// What `init` does on the first day.
namespace covscope::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string pipeline_for(const Files& files, const std::string& service = "github") {
    Scratch repo;
    std::string text = repo.start(files).run({"init", "--ci", service}).json["snippet"].asString();
    EXPECT_TRUE(io::parse_yaml("pipeline", text).IsMap());
    return text;
}

const std::string next_js = "export function next(n) {\n  return n + 1;\n}\n";

}  // namespace

TEST(Adoption, TheNextMigrationIsGreenAndANewHoleIsRed) {
    Scratch repo;
    repo.start(shop({{"ci.sh",
                      "dotnet test /p:CollectCoverage=true /p:ExcludeByFile='**/Migrations/*.cs%2c**/*test*.cs'\n"},
                     {"src/Core/Migrations/First.cs", csharp("First")},
                     {"src/Core/Contest.cs", csharp("Contest")},
                     {"loose/Stray.cs", csharp("Stray")}}))
        .write({{"out/report", cobertura(core_and_differ)}});
    ASSERT_TRUE(repo.run({"init", "--waive-absent", "out/report"}).is("pass"));
    const std::string written = repo.read("covscope.toml");
    EXPECT_THAT(
        written,
        HasSubstr("filter = \"**/Migrations/*.cs\"\nreason = \"Excluded by name when the gate was turned on\"\n"));
    EXPECT_THAT(repo.read("covscope-debt.toml"), HasSubstr("\"src/Core/Contest.cs\" = { functions = 1 }"))
        << "an entry that drops it by accident is no decision";
    EXPECT_TRUE(repo.run({"release", "--strict"}).is("pass"));
    repo.commit({{"src/Core/Migrations/Second.cs", csharp("Second")}}).edit({"loose/Stray.cs"});
    EXPECT_TRUE(check(repo, cobertura(core_and_differ)).is("pass"));
    repo.commit({{"src/Core/Latest.cs", csharp("Latest")}});
    EXPECT_TRUE(check(repo, cobertura(core_and_differ)).is("fail", "file-not-measured"));
}

TEST(Adoption, WithNoManifestTheReportShowsWhatShips) {
    Scratch repo;
    const std::string code = "function next(n)\n  return n + 1\nend\n";
    repo.start({{"lua/cart.lua", code}, {"spec/cart_spec.lua", code}, {"covscope.toml", "# Ours\n"}})
        .write({{"out/lcov.info", lcov({{"", {"lua/cart.lua", "spec/cart_spec.lua"}}}, {.line = 2})}});
    ASSERT_TRUE(repo.run({"init", "--waive-absent"}).is("pass"));
    EXPECT_THAT(repo.read("covscope.toml"),
                ::testing::AllOf(::testing::StartsWith("# Ours\n"), HasSubstr("sources = \"lua/**/*.lua\"\n")));
    EXPECT_TRUE(repo.run({"release"}).is("pass"));
}

TEST(PrintedPipeline, UsesTheRunnerAndCollectorOfADotnetRepository) {
    EXPECT_THAT(pipeline_for(shop({{"Shop.sln", ""}})),
                HasSubstr("dotnet test Shop.sln --collect \"Code Coverage;Format=cobertura\" --logger trx"));
    EXPECT_THAT(
        pipeline_for(
            shop({{"Shop.sln", ""}, {"global.json", R"({"test": {"runner": "Microsoft.Testing.Platform"}})"}})),
        HasSubstr("dotnet test --solution Shop.sln --coverage --coverage-output-format cobertura --report-trx"));
}

TEST(PrintedPipeline, HasEachBuildOfTheRepositoryForEveryService) {
    const Files files{{"CMakeLists.txt", "project(shop C)\n"},
                      {"web/package.json", R"({"name": "web", "devDependencies": {"vitest": "4"}})"},
                      {"web/pnpm-lock.yaml", ""},
                      {"web/src/cart.js", next_js}};
    for (const char* service : {"github", "gitlab", "azure"}) {
        EXPECT_THAT(pipeline_for(files, service),
                    ::testing::AllOf(HasSubstr("ctest"), HasSubstr("pushd web"),
                                     HasSubstr("pnpm exec vitest run --coverage"), Not(HasSubstr("dotnet"))));
    }
}

TEST(PrintedPipeline, AuditsTestsOnlyWhereTheRunnerWritesResults) {
    EXPECT_THAT(pipeline_for({{"package.json", R"({"name": "web"})"}, {"src/cart.js", next_js}}),
                Not(HasSubstr("covscope tests")));
}

TEST(PrintedPipeline, HoldsNoNameThatAShellWouldActOn) {
    EXPECT_THAT(pipeline_for({{"$(touch x)/package.json", R"({"name": "web"})"}, {"$(touch x)/src/cart.js", next_js}}),
                Not(HasSubstr("touch")));
}

}  // namespace covscope::testing
