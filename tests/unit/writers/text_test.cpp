#include <gmock/gmock.h>

#include "covscope/writers/formats.hpp"
#include "unit/writers/results.hpp"

namespace covscope::testing {

using ::testing::HasSubstr;
using ::testing::Not;

TEST(TextWriter, LeadsWithWhatIsWrongAndEndsWithTheVerdict) {
    EXPECT_EQ(writers::text(failing_result()), R"(error: Differ.cs changed [component-not-measured]
  cause: Differ is filtered
  fix:   admit Differ

Changed lines with no hit
  file     lines
  Cart.cs  4-6, 9

Skips
  skip reason  tests
  Differ          12

Inputs
  path        format     holds                roots
  Differ.xml  cobertura  1 file, 7 lines hit  /ci -> Differ

Base  Differ (4f2a91c), from --base

FAIL  checked 2 changed files against Differ
      1 of 2 required components is in 1 report
)");
}

TEST(TextWriter, LeavesOutTablesWithNoRows) {
    Result result = passing_result();
    result.tables = {{.title = "Skips", .columns = {"reason"}}};
    EXPECT_EQ(writers::text(result), "PASS  checked 1 changed file\n");
}

TEST(TextWriter, GivesManyLikeFindingsOnceWithTheirFirstSubjects) {
    Result result = passing_result();
    add_findings(result, Rule::tests_vanished, 30);
    EXPECT_EQ(occurrences(writers::text(result), "[tests-vanished]"), 1);
    EXPECT_THAT(writers::text(result), HasSubstr("  also:  item 1, item 2, item 3, item 4 and 25 more\n"));
    EXPECT_EQ(occurrences(writers::json(result), "tests-vanished"), 30);
}

TEST(TextWriter, StaysShortForALargeChange) {
    Result result = failing_result();
    for (int i = 0; i < 500; ++i) {
        const std::string path = "src/f" + std::to_string(i) + ".cs";
        result.findings.push_back({.rule = Rule::file_not_measured,
                                   .message = path,
                                   .where = {path},
                                   .component = "Core",
                                   .fix = "admit " + path});
        result.files.push_back({.path = path, .missed = std::vector<LineRange>(500, {i, i})});
    }
    EXPECT_LT(writers::text(result).size(), 3000U);
    EXPECT_LT(writers::markdown(result).size(), 5000U);
}

TEST(TextWriter, GivesTheLocationWhenTheMessageLacksIt) {
    Result result = failing_result();
    result.findings[0].where = {"build/test.runsettings", 9};
    EXPECT_THAT(writers::text(result), HasSubstr("error: build/test.runsettings:9: Differ.cs changed"));
}

TEST(TextWriter, AlignsWideAndCombiningCharactersByTheirWidth) {
    Result result = passing_result();
    result.tables = {{.columns = {"name", "role"}, .rows = {{"日本語", "a"}, {"e\u0301", "b"}}}};
    EXPECT_THAT(writers::text(result), HasSubstr("  name    role\n  日本語  a\n  e\u0301       b\n"));
}

TEST(TextWriter, SumsHundredsOfInputsByFormat) {
    Result result = passing_result();
    for (int i = 0; i < 300; ++i) {
        result.inputs.push_back({"out/shards/" + std::to_string(i) + "/lcov.info", "lcov", {{"lines", 2}}});
    }
    EXPECT_THAT(writers::text(result), HasSubstr("300 files under out/shards  lcov    600 lines\n"));
}

TEST(TextWriter, LeavesOrdinaryNamesAsTheyAre) {
    const std::string name = "ns::Größe<int>[0] #1 C:\\日本";
    EXPECT_THAT(writers::text(failing_result(name)), HasSubstr("admit " + name + "\n"));
}

TEST(TextWriter, SpellsOutWhatCannotBeSeen) {
    EXPECT_THAT(writers::text(failing_result("a\n\x1b\xE2\x80\xAE\xFF")), HasSubstr(R"(admit a\n\x1b\u202e\xff)"));
}

TEST(TextWriter, ColoursTheVerdictOnlyWhenAsked) {
    EXPECT_THAT(writers::coloured_text(passing_result()), HasSubstr("\x1b[1;32mPASS\x1b[0m"));
    EXPECT_THAT(writers::text(failing_result()), Not(HasSubstr("\x1b")));
}

}  // namespace covscope::testing
