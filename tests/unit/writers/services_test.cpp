#include <set>

#include <gmock/gmock.h>

#include "covscope/writers/formats.hpp"
#include "io/documents.hpp"
#include "unit/writers/results.hpp"

namespace covscope::testing {

using ::testing::HasSubstr;
using ::testing::StartsWith;

namespace {

Json::Value sarif_run(const Result& result) {
    return io::parse_json("sarif", writers::sarif(result))["runs"][0];
}

Json::Value gitlab_entries(const Result& result) {
    return io::parse_json("gitlab", writers::gitlab(result));
}

}  // namespace

TEST(GithubWriter, PutsTheVerdictFirstAndEachFindingOnItsLine) {
    const std::string commands = writers::github(failing_result("a,b:100%"));
    EXPECT_THAT(commands, StartsWith("::error title=covscope check%3A FAIL::checked 2 changed files"));
    EXPECT_THAT(commands, HasSubstr("\n::error file=a%2Cb%3A100%25.cs,line=4,title=covscope component-not-measured::"
                                    "a,b:100%25.cs changed%0Acause: "));
    EXPECT_EQ(writers::github(passing_result()), "::notice title=covscope check%3A PASS::checked 1 changed file\n");
}

TEST(GithubWriter, StaysWithinTenOfEachLevelAndSaysSo) {
    Result result = passing_result();
    add_findings(result, Rule::tests_vanished, 30);
    add_findings(result, Rule::dead_filter, 30);
    const std::string commands = writers::github(result);
    EXPECT_EQ(occurrences(commands, "::error "), 10);
    EXPECT_EQ(occurrences(commands, "::warning "), 10);
    EXPECT_THAT(commands, HasSubstr("19 of 60 findings are annotated"));
}

TEST(GithubWriter, CutsALongMessageBetweenCharacters) {
    Result result = passing_result();
    result.summary = {replace_all(std::string(3000, 'e'), "e", "é")};
    EXPECT_EQ(occurrences(writers::github(result), "é"), 2046);
    EXPECT_TRUE(writers::github(result).ends_with("é...\n"));
}

TEST(AzureWriter, GivesAbsolutePathsAndEscapesItsSeparators) {
    const std::string commands = writers::azure(failing_result("a;b]%"));
    EXPECT_THAT(commands, StartsWith("##vso[task.logissue type=error;]covscope check: FAIL  checked 2"));
    EXPECT_THAT(commands, HasSubstr("\n##vso[task.logissue type=error;sourcepath=/repo/a%3Bb%5D%AZP25.cs;linenumber=4;"
                                    "code=component-not-measured;]a;b]%AZP25.cs changed%0A"));
}

TEST(AzureWriter, RaisesNoIssueForAPassOrANote) {
    Result result = passing_result();
    add_findings(result, Rule::tests_removed, 1);
    EXPECT_EQ(writers::azure(result), "covscope check: PASS  checked 1 changed file\nnote: item 0; fix: mend them\n");
}

TEST(GitlabWriter, GivesEachEntryAPlaceAndItsOwnFingerprint) {
    Result result = failing_result();
    add_findings(result, Rule::dead_filter, 2);
    result.findings.push_back({.rule = Rule::component_absent, .where = {"/elsewhere/x.xml", 7}, .component = "Core"});
    Strings places;
    std::set<std::string> fingerprints;
    for (const Json::Value& entry : gitlab_entries(result)) {
        places.push_back(entry["severity"].asString() + " " + entry["location"]["path"].asString() + ":" +
                         entry["location"]["lines"]["begin"].asString());
        fingerprints.insert(entry["fingerprint"].asString());
    }
    EXPECT_EQ(places, (Strings{"major Differ.cs:4", "minor .:1", "minor .:1", "minor Core.csproj:1"}));
    EXPECT_EQ(fingerprints.size(), 4);
    EXPECT_EQ(writers::gitlab(passing_result()), "[]\n");
}

TEST(GitlabWriter, KeepsAFingerprintWhenLinesAndCountsChange) {
    Result later = failing_result();
    later.findings[0].where.line = 40;
    later.findings[0].message += " in 2 reports";
    EXPECT_EQ(gitlab_entries(later)[0]["fingerprint"], gitlab_entries(failing_result())[0]["fingerprint"]);
}

TEST(SarifWriter, PointsAtTheRuleAndTheLineWithTextThatIsNoLink) {
    const Json::Value run = sarif_run(failing_result("[é {0}](1)"));
    const Json::Value& found = run["results"][0];
    EXPECT_EQ(run["tool"]["driver"]["rules"][found["ruleIndex"].asInt()]["id"], "component-not-measured");
    const Json::Value& place = found["locations"][0]["physicalLocation"];
    EXPECT_EQ(place["artifactLocation"]["uri"], "%5B%C3%A9%20%7B0%7D%5D%281%29.cs");
    EXPECT_EQ(place["region"]["startLine"], 4);
    EXPECT_THAT(found["message"]["text"].asString(), StartsWith("[é {{0}}]\\(1).cs changed"));
}

TEST(SarifWriter, TellsACleanRunFromOneThatCouldNotJudge) {
    Result result = passing_result();
    EXPECT_EQ(sarif_run(result)["results"], Json::Value(Json::arrayValue));
    EXPECT_EQ(sarif_run(result)["invocations"][0]["executionSuccessful"], true);
    add_findings(result, Rule::bad_input, 1);
    EXPECT_EQ(sarif_run(result)["invocations"][0]["executionSuccessful"], false);
}

TEST(JunitWriter, APassWithWarningsHasCasesAndNoFailure) {
    Result result = passing_result();
    EXPECT_THAT(writers::junit(result), HasSubstr(R"(tests="1" failures="0")"));
    add_findings(result, Rule::dead_filter, 2);
    EXPECT_THAT(writers::junit(result), HasSubstr(R"(tests="3" failures="0")"));
    EXPECT_EQ(occurrences(writers::junit(result), "<failure"), 0);
}

TEST(JunitWriter, ARedVerdictFailsACaseAndNamesStayText) {
    const std::string name = "<a b=\"&\">]]>";
    const auto document = io::parse_xml("junit", writers::junit(failing_result(name)));
    const auto cases = io::children(*io::child(*document->RootElement(), "testsuite"));
    ASSERT_EQ(cases.size(), 2);
    EXPECT_NE(io::child(*cases[0], "failure"), nullptr);
    EXPECT_NE(io::child(*cases[1], "failure"), nullptr);
    EXPECT_EQ(io::attribute(*cases[1], "name"), name + ".cs changed");
}

}  // namespace covscope::testing
