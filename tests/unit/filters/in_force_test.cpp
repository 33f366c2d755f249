#include <gmock/gmock.h>

#include "support/shop.hpp"
#include "unit/filters/audited.hpp"

// Tests of which filter settings apply, where commands are found, and what covscope reports for filters that it cannot
// audit.
namespace covscope::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string coverlet_settings(const std::string& lists) {
    return runsettings_for("XPlat code coverage", lists);
}

const std::string workflow = ".github/workflows/ci.yml";
const std::string cart_ts = "export function next(n: number) {\n  return n + 1;\n}\n";

Files typescript_package(const Files& more) {
    Files files = more;
    files.insert({{"package.json", R"({"name": "shop", "devDependencies": {"vitest": "^3.2.0"}})"},
                  {"src/cart.ts", cart_ts},
                  {"src/tax/rate.ts", cart_ts}});
    return files;
}

}  // namespace

TEST(SettingsInForce, AFileThatNothingNamesCannotOutvoteTheOneThatCiNames) {
    Files files = shop({{"ci.runsettings", coverlet_settings("<Include>[Core]*</Include>")},
                        {"local.runsettings", coverlet_settings("<Include>[*]*</Include>")}});
    EXPECT_EQ(Audited(files).dropped(), "");
    files[workflow] = workflow_running("dotnet test --settings ci.runsettings");
    EXPECT_EQ(Audited(files).dropped(), "Differ");
    files[workflow] = workflow_running("./scripts/test.sh");
    files["scripts/test.sh"] = "dotnet test -s ci.runsettings\n";
    files["scripts/old.sh"] = "dotnet test -s local.runsettings\n";
    EXPECT_EQ(Audited(files).dropped(), "Differ");
}

TEST(SettingsInForce, AnOptionThatIsNotModelledAdmitsNothing) {
    const Audited audit(c_folders({}), {"gcovr --filter core/ --filter tool/ --brand-new-switch"});
    EXPECT_EQ(audit.rulings(), "uncertain uncertain");
    EXPECT_THAT(audit.first(Rule::filter_uncertain).cause, HasSubstr("--brand-new-switch"));
}

TEST(FilteredFunctions, ExcludingWhatTheCompilerMarksDropsAsyncBodies) {
    const std::string waits = "class Cart\n{\n    async Task Pay()\n    {\n        await Bank.Send();\n    }\n}\n";
    const Files settings{
        {"ci.runsettings", coverlet_settings("<ExcludeByAttribute>CompilerGeneratedAttribute</ExcludeByAttribute>")}};
    EXPECT_EQ(Audited(shop(settings)).places(Rule::function_filtered), "");
    Files files = shop(settings);
    files[cart] = waits;
    const Finding finding = Audited(files).first(Rule::function_filtered);
    EXPECT_EQ(finding.name, "Cart.Pay");
    EXPECT_THAT(finding.cause, HasSubstr("coverlet 10"));
}

TEST(VitestFilters, LiteralListsAreReadAndComputedOnesAreNot) {
    const auto config = [](const std::string& exclude) {
        return typescript_package(
            {{"vitest.config.ts", "export default defineConfig({test: {coverage: {exclude: " + exclude + "}}})"}});
    };
    EXPECT_EQ(Audited(config("['src/tax/**']")).dropped_files(), "src/tax/rate.ts");
    EXPECT_EQ(Audited(config("[...defaults.exclude, 'src/tax/**']")).dropped_files(), "src/tax/rate.ts");
    EXPECT_EQ(Audited(config("excluded()")).places(Rule::not_audited), "vitest.config.ts:1");
}

TEST(SonarFilters, CoverageExclusionsAreAudited) {
    const Audited audit(c_folders({{"sonar-project.properties", "sonar.coverage.exclusions=docs/**,\\\n  tool/**\n"}}));
    EXPECT_EQ(audit.dropped(), "tool");
    EXPECT_EQ(audit.first(Rule::component_filtered).where.line, 2);
}

TEST(FilterCommands, AreFoundInCMakeAutomakeAndGitLabFiles) {
    const Files scripts{
        {"CMakeLists.txt",
         "add_custom_target(coverage COMMAND gcovr -r ${CMAKE_SOURCE_DIR} --exclude ${CMAKE_SOURCE_DIR}/tool/)\n"},
        {"Makefile.am", "coverage:\n\tlcov --remove all.info '*/tool/*' -o kept.info\n"},
        {".gitlab-ci.yml",
         "spec:\n  inputs: {}\n---\n.measure: &measure\n  - gcovr --exclude tool/\ntest:\n  script:\n    - "
         "*measure\n"}};
    for (const auto& script : scripts) {
        EXPECT_EQ(Audited(c_folders({script})).dropped(), "tool") << script.first;
    }
}

TEST(FilterCommands, InACMakeCommentOrBracketArgumentAreNotRun) {
    const std::string call = "add_custom_target(c COMMAND gcovr -r ${CMAKE_SOURCE_DIR} -e ${CMAKE_SOURCE_DIR}/tool/)";
    ASSERT_EQ(Audited(c_folders({{"CMakeLists.txt", call}})).dropped(), "tool");
    for (const std::string& text :
         {"#[[\n" + call + "\n]]", "#[==[ ]]\n" + call + "\n]==]", "set(help [[\n" + call + "\n]])",
          replace_all(replace_all(call, "-e ", "#[[\n-e "), "tool/)", "tool/ ]])")}) {
        EXPECT_EQ(Audited(c_folders({{"CMakeLists.txt", text}})).dropped(), "") << text;
    }
}

TEST(FilterCommands, ACMakeBracketArgumentIsOneWordAtItsOwnLine) {
    const Audited audit(c_folders({{"CMakeLists.txt",
                                    "add_custom_target(c #[[ one\ntwo ]] COMMAND gcovr -r ${CMAKE_SOURCE_DIR}\n"
                                    "  -e [[(tool|no such)/]] WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})"}}));
    EXPECT_EQ(audit.dropped(), "tool");
    EXPECT_EQ(audit.first(Rule::component_filtered).where.line, 3);
}

TEST(FiltersThatCannotBeRead, AreToldFromInvalidOnesByTheirSyntaxAndNotByTheirWords) {
    const auto excluding = [](const std::string& pattern) {
        return Audited(c_folders({{"gcovr.cfg", "exclude = " + pattern}}));
    };
    for (const char* foreign : {"(?<=a+)b", "[\\w-.]", "\\u0041"}) {
        EXPECT_EQ(excluding(foreign).places(Rule::not_audited), "gcovr.cfg:1") << foreign;
    }
    EXPECT_EQ(excluding("lookbehind(").places(Rule::invalid_filter), "gcovr.cfg:1");
}

TEST(FiltersThatCannotBeRead, AreListedAsNotAuditedWithAdviceThatLeadsOn) {
    const Files unread{{"Jenkinsfile", "sh 'gcovr --filter core/'"},
                       {"build.gradle.kts", "kover { reports { filters { excludes { classes(\"a.*\") } } } }"},
                       {"phpunit.xml", "<phpunit><source><include/></source></phpunit>"},
                       {".simplecov", "SimpleCov.start { add_filter '/lib/' }"},
                       {"ci.sh", "dotnet test /p:AltCover=true /p:AltCoverAssemblyFilter=Differ"},
                       {"cover.sh", "go test -coverprofile=all.out ./...\ngrep -v tool/ all.out > cover.out"}};
    for (const auto& file : unread) {
        const Finding note = Audited(c_folders({file})).first(Rule::not_audited);
        EXPECT_EQ(note.where.path, file.first);
        EXPECT_THAT(note.fix, Not(HasSubstr("covscope filters " + file.first)));
    }
}

TEST(FiltersThatCannotBeRead, OfOneKindAreOneNote) {
    std::string flags = "ignore: [docs]\nflags:\n";
    for (const char* name : {"a", "b", "c", "d"}) {
        flags += std::string("  ") + name + ":\n    paths: [core/]\n";
    }
    EXPECT_EQ(Audited(c_folders({{"codecov.yml", flags}})).count("not_audited"), 1U);
}

TEST(FiltersThatCannotBeRead, OfKoverAreFoundAnywhereInItsBlockAndOnlyThere) {
    const auto notes_for = [](const std::string& script) {
        return Audited(c_folders({{"build.gradle.kts", script}})).places(Rule::not_audited);
    };
    EXPECT_EQ(notes_for("kover { a { b { } }\n reports { excludes { } } }"), "build.gradle.kts:1");
    EXPECT_EQ(notes_for("kover.reports.filters.excludes { }"), "build.gradle.kts:1");
    EXPECT_EQ(notes_for("kover { a { } }\npackaging { excludes += \"a\" }"), "");
}

}  // namespace covscope::testing
