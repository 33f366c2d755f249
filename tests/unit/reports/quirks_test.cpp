#include <climits>

#include <gmock/gmock.h>

#include "support/memory.hpp"
#include "unit/reports/samples.hpp"

namespace covscope::testing {
namespace {

std::string cobertura_with(const std::string& classes) {
    return "<coverage><sources><source>\n\t/ci </source></sources><packages><package name=\"Core\"><classes>" +
           classes + "</classes></package></packages></coverage>";
}

Lines::Line first_line(const std::string& text) {
    return report_of(text).records.at(0).lines.within({1, INT_MAX}).at(0);
}

}  // namespace

TEST(Cobertura, MethodLinesCountOnlyWhenTheClassHasNone) {
    const std::string methods = R"(<methods><method><lines><line number="9" hits="1"/></lines></method></methods>)";
    EXPECT_EQ(totals_of(cobertura_with(R"(<class filename="a.cs">)" + methods + "</class>")), "1 1 1");
    EXPECT_EQ(totals_of(cobertura_with(R"(<class filename="a.cs">)" + methods +
                                       R"(<lines><line number="3" hits="0"/></lines></class>)")),
              "1 1 0");
}

TEST(Cobertura, ClassesOfOneFileAreCountedAndTheirLinesJoined) {
    const Report report = report_of(cobertura_with(R"(
        <class filename="a.cs"><lines><line number="3" hits="0"/></lines></class>
        <class filename="a.cs"><lines><line number="3" hits="1"/></lines></class>
        <class filename="a.cs"><lines/></class>)"));
    ASSERT_EQ(report.records.size(), 1);
    EXPECT_EQ(report.records[0].classes, 2);
    EXPECT_EQ(report.records[0].module, "Core");
    EXPECT_EQ(report.records[0].lines.count_hit(), 1);
    EXPECT_EQ(report.source_roots, Strings{"/ci"});
}

TEST(Cobertura, BranchesComeFromConditionCoverage) {
    const Lines::Line line = first_line(cobertura_with(
        R"x(<class filename="a.cs"><lines><line number="3" hits="1" condition-coverage="25% (1/4)"/></lines></class>)x"));
    EXPECT_EQ(line.branches, 4);
    EXPECT_EQ(line.branches_hit, 1);
}

TEST(Cobertura, ADamagedLineIsAnErrorAtItsPlace) {
    EXPECT_EQ(
        error_of([] { report_of("\n" + cobertura_with("\n<class filename=\"a\"><line number=\"x\"/></class>")); }),
        "report:4: expected a line number, not 'x'");
}

TEST(Lcov, OnlyTheSignOfACountMatters) {
    EXPECT_EQ(totals_of("SF:a\nDA:1,18446744073709551151\nDA:2,-3\nDA:3,0.0\nDA:4,1.5e3,a/b+\nDA:5,NaN\nend_of_record"),
              "1 5 2");
}

TEST(Lcov, SectionsOfOneFileAreMergedAndUnknownTagsIgnored) {
    const std::string text =
        "# made by hand\nKF:C:\\a.c\nVER:1\nFNDA:7,f\nDA:9,0\nBRDA:9,0,a,b,-\nBRDA:9,e0,1,3\nend_of_record\n\n"
        "\xEF\xBB\xBFSF:C:\\a.c\nDA:9,1\nBRDA:9,0,0,1\nBRDA:9,0,1,0\nend_of_recordSF:b.c\nDA:1,0\nend_of_record\nEOF\n";
    EXPECT_EQ(totals_of(text), "2 2 1");
    EXPECT_EQ(first_line(text).branches, 2);
    EXPECT_EQ(first_line(text).branches_hit, 2);
}

TEST(Lcov, AnUnreachableBranchIsNotCounted) {
    EXPECT_EQ(first_line("SF:a.c\nDA:2,1\nBRDA:2,0,isUp,1\nBRDA:2,U0,1,0\nBRDA:2,eU1,0,-\nend_of_record").branches, 1);
}

TEST(Lcov, ZeroBytesAfterAWholeSectionAreAnError) {
    EXPECT_THAT(error_of([] { report_of("SF:a.c\nDA:2,1\nend_of_record\n" + std::string(40, '\0')); }),
                ::testing::StartsWith("report:4: the report is cut short"));
}

TEST(Lcov, ASectionThatNeverEndsIsAnError) {
    EXPECT_THAT(error_of([] { report_of("SF:a.c\nDA:1,1\nSF:b.c\nDA:1,1\nend_of_record\n"); }),
                ::testing::StartsWith("report:3: the report is cut short"));
    EXPECT_THAT(error_of([] { report_of("SF:a.c\nDA:590\nend_of_record\n"); }), ::testing::StartsWith("report:2: "));
    EXPECT_THAT(error_of([] { report_of("TN:\nDA:1,1\n"); }), ::testing::HasSubstr("outside any SF"));
}

TEST(OpenCover, WhatWasSkippedIsKeptAsAReasonAndNotAsPresence) {
    const Report report = report_of(R"(<CoverageSession><Modules>
        <Module skippedDueTo="MissingPdb"><ModuleName>Differ</ModuleName></Module>
        <Module><ModuleName>Core</ModuleName><Classes>
          <Class skippedDueTo="Attribute"><FullName>Shop.Cart</FullName></Class>
        </Classes></Module></Modules></CoverageSession>)");
    EXPECT_TRUE(report.records.empty());
    ASSERT_EQ(report.skips.size(), 2);
    EXPECT_EQ(report.skips[0].module + " " + report.skips[0].reason, "Differ MissingPdb");
    EXPECT_EQ(report.skips[1].type + " " + report.skips[1].reason, "Shop.Cart Attribute");
}

TEST(MicrosoftXml, SourceIdsRestartInEachModule) {
    const auto module = [](const std::string& name) {
        return "<module name=\"" + name + R"(.dll"><range source_id="0" covered="yes" start_line="3"/>)" +
               R"(<source_file id="0" path=")" + name + ".cs\"/></module>";
    };
    const Report report = report_of("<results><modules>" + module("a") + module("b") +
                                    R"(</modules><skipped_module name="c.dll" reason="no_symbols"/></results>)");
    EXPECT_EQ(report.records.at(1).path, "b.cs");
    EXPECT_EQ(report.skips.at(0).reason, "no_symbols");
}

TEST(MicrosoftXml, AnUndefinedSourceIdIsAnError) {
    EXPECT_THAT(
        error_of([] {
            report_of(
                R"(<results><modules><module><range covered="no" source_id="4" start_line="3"/></module></modules></results>)");
        }),
        ::testing::HasSubstr("source id '4'"));
}

TEST(MicrosoftXml, ARangeThatDoesNotSayWhetherItRanIsAnError) {
    const std::string text =
        R"(<results><modules><module><range source_id="0" start_line="3"/></module></modules></results>)";
    EXPECT_THAT(error_of([&] { report_of(text); }), ::testing::HasSubstr("not yes, partial or no"));
}

TEST(EveryReportFormat, PassesOverARecordWithNoFileName) {
    for (const FormatSample& sample : format_samples) {
        std::string text = sample.text;
        for (const char* path : {"src/a.c", "src\\a.c", "a.c"}) {
            text = replace_all(text, path, "");
        }
        EXPECT_EQ(totals_of(text), "0 0 0") << sample.format;
    }
}

TEST(Clover, IstanbulsCountOfMissedBranchesIsNoHit) {
    EXPECT_EQ(totals_of(R"(<coverage><project><file name="a.js">
        <line num="3" count="0" type="cond" truecount="0" falsecount="2"/></file></project></coverage>)"),
              "1 1 0");
}

TEST(Jacoco, LinesInAClassBelongToItsSourceFile) {
    const Report report = report_of(R"(<report><package name="lib.db">
        <class name="store_c" sourcefilename="lib/db/store.c"><lines><line nr="7"/></lines></class></package>
        <package name="shop"><class name="shop/Tax" sourcefilename="Tax.java"/></package></report>)");
    ASSERT_EQ(report.records.size(), 1);
    EXPECT_EQ(report.records[0].path, "lib/db/store.c");
    EXPECT_EQ(report.records[0].lines.last(), 7);
}

TEST(GoCover, JoinedProfilesAndOddNamesAreRead) {
    EXPECT_EQ(totals_of("mode: set\nC:/my app/a.go:3.9,5.2 2 0\nmode: set\nC:/my app/a.go:5.2,6.1 1 1\n"), "1 4 2");
}

TEST(Lines, KeepAnyOrderAndAnswerByRange) {
    Lines lines;
    for (const int number : {200, 63, 64, 1}) {
        lines.add(number, number == 64);
    }
    EXPECT_EQ(lines.last(), 200);
    const auto found = lines.within({63, 199});
    ASSERT_EQ(found.size(), 2);
    EXPECT_FALSE(found[0].hit);
    EXPECT_TRUE(found[1].hit);
}

}  // namespace covscope::testing
