#include <gtest/gtest.h>

#include "support/shop.hpp"
#include "unit/filters/audited.hpp"

namespace covscope::testing {
namespace {

struct ScriptCase {
    std::string path;
    std::string text;
    int line = 1;
};

TEST(FiltersInScripts, AreFoundAtTheirLines) {
    const std::string reportgenerator = "reportgenerator -reports:a.xml";
    const std::vector<ScriptCase> cases{
        {".github/workflows/ci.yml",
         workflow_running("dotnet test\n" + reportgenerator + " \\\n  '-assemblyfilters:-Differ'"), 8},
        {".github/workflows/ci.yml",
         "jobs:\n  a:\n    steps:\n      - uses: danielpalme/ReportGenerator-GitHub-Action@5\n"
         "        with:\n          assemblyfilters: '+*;-Differ'\n",
         6},
        {".gitlab-ci.yml", "test:\n  script:\n    - dotnet build\n\n    - dotnet test /p:Exclude=[Differ]*\n", 5},
        {"azure-pipelines.yml",
         "steps:\n- task: DotNetCoreCLI@2\n  inputs:\n    command: test\n    arguments: /p:Include=[Core]*\n", 5},
        {"eng/templates/report.yml", "steps:\n- task: reportgenerator@5\n  inputs:\n    assemblyfilters: +Core\n", 4},
        {"azure-pipelines.yml", "steps:\n- script: " + reportgenerator + " -assemblyfilters:+Web;+Core\n", 2},
        {"scripts/cover.sh",
         "# " + reportgenerator + " -assemblyfilters:-Core\r\n" + reportgenerator + " -assemblyfilters:-Differ\r\n", 2},
        {"cover.ps1", "& .\\tools\\OpenCover.Console.exe `\n  -filter:\"+[Core]*\" `\n  -output:$out\n", 2},
        {"cover.cmd",
         "rem reportgenerator -assemblyfilters:-Core\n%TOOLS%\\ReportGenerator.exe ^\n "
         "-assemblyfilters:-xunit;-Differ\n",
         3},
        {"Makefile", "cover:\n\t@$(REPORTGENERATOR) '-assemblyfilters:-Differ'\n", 2},
        {"package.json", "{\"scripts\": {\n\"cover\": \"dotnet test && reportgenerator -assemblyfilters:-Differ\"}}",
         2}};
    for (const ScriptCase& script : cases) {
        const Audited audit(shop({{script.path, script.text}}));
        EXPECT_EQ(audit.dropped(), "Differ") << script.text;
        EXPECT_EQ(audit.places(Rule::component_filtered), (Location{script.path, script.line}.text())) << script.text;
    }
}

TEST(FiltersInScripts, FollowTheFolderOfTheirStep) {
    const Files scripts{
        {".github/workflows/ci.yml",
         "jobs:\n  a:\n    steps:\n      - run: gcovr -e net/\n        working-directory: ${{ github.workspace "
         "}}/core\n"},
        {".gitlab-ci.yml", "test:\n  script:\n    - cd core\n    - gcovr -e net/\n"},
        {"scripts/cover.sh", "cd \"$(dirname \"$0\")/..\"\n(cd tool && make)\ngcovr -e core/net/\n"},
        {"core/Makefile", "cover:\n\tcd net && make\n\tgcovr -e 'net/.*c$$'\n"},
        {"tox.ini", "[testenv]\nchangedir = {toxinidir}/core\ncommands =\n  gcovr -e net/ {posargs}\n"}};
    for (const auto& script : scripts) {
        EXPECT_EQ(Audited(c_folders({script})).dropped_files(), "core/net/socket.c") << script.first;
    }
}

TEST(FiltersInScripts, WithAVariableAreNotAudited) {
    for (const char* variable :
         {"$SOURCES", "\"${SOURCES}/a\"", "'${{ matrix.folder }}'", "$(cat list)", "`cat list`"}) {
        const Audited audit(c_folders({{"ci.yml", workflow_running(std::string("gcovr -f core/ -f ") + variable)}}));
        EXPECT_EQ(audit.dropped(), "") << variable;
        EXPECT_EQ(audit.places(Rule::not_audited), "ci.yml:6") << variable;
    }
}

TEST(FiltersInScripts, KeepTheLiteralExclusionsBesideAVariable) {
    const Audited audit(c_folders({{"ci.sh", "lcov -r a.info \"$DEPS/*\" '*/tool/*'"}}));
    EXPECT_EQ(audit.dropped(), "tool");
    EXPECT_EQ(audit.places(Rule::not_audited), "ci.sh:1");
}

TEST(FiltersInScripts, AreNotTakenFromWhatOnlyNamesATool) {
    const Audited audit(c_folders({{"ci.sh",
                                    "echo gcovr -e tool/\npip install gcovr -e .\napt-get install -y lcov -r x '*'\n"
                                    "coverage lcov --include=a\ngrcov -t lcov --exclude '*'"}}));
    EXPECT_EQ(audit.result.verdict.name(), "empty");
}

TEST(FiltersInScripts, DoNotFailOnYamlThatIsATemplate) {
    for (const char* text : {"steps:\n{{ if gcovr }}\n  - [a\n", "steps: &a [gcovr, *a]\n"}) {
        const Audited audit(c_folders({{"chart.yml", text}, {"gcovr.cfg", "exclude = /usr/"}}));
        EXPECT_EQ(audit.result.verdict.name(), "pass") << text;
        EXPECT_NE(audit.places(Rule::not_audited), "") << text;
    }
}

}  // namespace
}  // namespace covscope::testing
