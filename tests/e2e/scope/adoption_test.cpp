#include <gmock/gmock.h>

#include "support/shop.hpp"

// Tests of what `init` does when a repository first adopts covscope.
namespace covscope::testing {

using ::testing::HasSubstr;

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

TEST(Adoption, TheHintFitsTheRunnerOfEachBuild) {
    const auto hints_for = [](const Files& files) { return Scratch().start(files).raw({"init"}).out; };
    EXPECT_THAT(hints_for(shop({{"global.json", R"({"test": {"runner": "Microsoft.Testing.Platform"}})"}})),
                ::testing::AllOf(HasSubstr("https://learn.microsoft.com"), ::testing::Not(HasSubstr("dotnet test"))));
    EXPECT_THAT(hints_for({{"CMakeLists.txt", "project(shop C)\n"},
                           {"web/package.json", R"({"name": "web", "devDependencies": {"vitest": "4"}})"},
                           {"web/src/cart.js", "export const next = (n) => n + 1;\n"}}),
                ::testing::AllOf(HasSubstr("ctest"), HasSubstr("vitest run"), ::testing::Not(HasSubstr("jest"))));
}

}  // namespace covscope::testing
