#include <gmock/gmock.h>

#include "support/memory.hpp"
#include "unit/reports/samples.hpp"

namespace covscope::testing {
namespace {

using ::testing::HasSubstr;

std::string as_utf16(const std::string& ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char c : ascii) {
        bytes += {c, '\0'};
    }
    return bytes;
}

/// Whether the truncated report ends exactly between two records. Only the line-based formats can.
bool ends_between_records(const std::string& format, std::string_view text) {
    const auto lines = split(text, "\n");
    return format == "lcov"
               ? one_of(lines.back(), {"TN:", "end_of_record"})
               : format == "go-cover" && (lines.back() == "mode: set" || split(lines.back(), " ").size() == 3);
}

}  // namespace

TEST(EveryReportFormat, IsRecognisedByContentAndCounted) {
    for (const FormatSample& sample : format_samples) {
        const Report report = report_of(sample.text);
        EXPECT_EQ(report.format, sample.format);
        EXPECT_EQ(report.records.at(0).path, "src/a.c") << sample.format;
        EXPECT_EQ(totals_of(sample.text), "1 2 1") << sample.format;
    }
}

TEST(EveryReportFormat, CountsRecordsAndNeverItsOwnTotals) {
    for (const FormatSample& sample : format_samples) {
        EXPECT_EQ(report_of(sample.hollow).format, sample.format);
        EXPECT_EQ(totals_of(sample.hollow), "0 0 0") << sample.format;
    }
}

TEST(EveryReportFormat, RefusesAFileCutAnywhereInsideARecord) {
    for (const FormatSample& sample : format_samples) {
        for (std::size_t size = 1; size < sample.text.size(); ++size) {
            const std::string cut = sample.text.substr(0, size);
            if (!ends_between_records(sample.format, cut)) {
                EXPECT_THAT(error_of([&] { report_of(cut); }), ::testing::ContainsRegex("^report:[0-9]+: ")) << cut;
            }
        }
    }
}

TEST(EveryReportFormat, ReadsTheSameHoweverItWasSaved) {
    for (const FormatSample& sample : format_samples) {
        for (const std::string& saved :
             {"\xEF\xBB\xBF" + sample.text, replace_all(sample.text, "\n", "\r\n"),
              replace_all(sample.text, "\n", "\r"), "\n \n" + replace_all(sample.text, "\n", "\n\n") + "\n\n",
              as_utf16(sample.text)}) {
            EXPECT_EQ(totals_of(saved), "1 2 1") << saved;
        }
    }
}

TEST(EveryReportFormat, ReadsTheSameWhereverABlockEnds) {
    for (const FormatSample& sample : format_samples) {
        for (std::size_t block = std::min<std::size_t>(110, sample.text.size() / 2); block < sample.text.size();
             ++block) {
            EXPECT_EQ(report_of(sample.text, block).records.at(0).lines.count(), 2) << sample.format << block;
        }
    }
}

TEST(ReportRecognition, ABlankFileIsAnEmptyReport) {
    EXPECT_EQ(report_of("").format, "empty");
    EXPECT_EQ(report_of("\xEF\xBB\xBF\r\n").format, "empty");
}

TEST(ReportRecognition, AnotherFormatIsNamedWithTheWayToOneThatIsRead) {
    const std::vector<Strings> cases{
        {R"(<coverage profilerVersion="1"><module/></coverage>)", "NCover", "reportgenerator"},
        {R"(<coverage version="1"><file path="a"/></coverage>)", "SonarQube", "Cobertura"},
        {R"(<coverage version="1"/>)", "neither Cobertura nor Clover", "lcov"},
        {R"(<scoverage><packages/></scoverage>)", "scoverage", "cobertura.xml"},
        {R"({"data":[{"files":[{"filename":"a.c")", "llvm-cov JSON", "-format=lcov"},
        {R"({"/a.js":{"statementMap":{}}})", "Istanbul JSON", "--reporter=lcov"},
        {"{\n \"data\": [\n  {\n   \"files\": [{\"branches\": [[1, 9", "llvm-cov JSON", "-format=lcov"},
        {R"({"meta": {"version": "7.4.0", "show_contexts": false}, "files": {)", "coverage.py JSON", "coverage xml"},
        {R"({"Core.dll": {"/ci/Cart.cs": {"Cart": {"Add": {"Lines": {"7": 1,)", "coverlet JSON", "cobertura"},
        {R"({"files": [{"file": "a.c", "lines": [{"gcovr/noncode": false)", "gcovr JSON", "--xml"},
        {R"({"gcc_version": "12.2.0", "files": [)", "gcov JSON", "gcovr"},
        {R"({"meta": {"simplecov_version": "0.22.0"}})", "SimpleCov", ".resultset.json"},
        {R"({"coveredLines": 3, "lineCoverage": 0.5, "targets": [)", "xccov", "-format=lcov"},
        {R"({"result": [{"scriptId": "7", "url": "file:///a.js")", "V8", "c8 report"},
        {R"({"files": [{"path": ["/", "ci", "lib.rs"], "content": "fn)", "tarpaulin", "--out lcov"},
        {R"({"source_files": [{"name": "a.ex", "coverage": [null]}]})", "Coveralls", "lcov"},
        {R"(<Root DotCoverVersion="2023.3"><Assembly/></Root>)", "dotCover", "reportgenerator"},
        {R"(<phpunit><build time="now"/><project/></phpunit>)", "PHPUnit", "--coverage-clover"},
        {"        -:    0:Source:cart.c\n        -:    0:Runs:1\n", "gcov's annotated source", "gcovr --xml"},
        {"SQLite format 3", "coverage.py", "coverage xml"},
        {"\x01\xC0\xC0\x10\x07", "JaCoCo's execution data", "jacoco:report"}};
    for (const Strings& one : cases) {
        const auto declined = std::get<reports::Declined>(reading_of(one[0]));
        EXPECT_EQ(declined.kind, reports::Declined::Kind::coverage) << one[1];
        EXPECT_THAT(declined.why.what(), HasSubstr(one[1]));
        EXPECT_THAT(declined.why.fix, HasSubstr(one[2]));
    }
}

TEST(ReportRecognition, AnUnrelatedFileIsDeclined) {
    EXPECT_EQ(std::get<reports::Declined>(reading_of("<testsuites/>")).kind, reports::Declined::Kind::unrelated);
    EXPECT_THAT(error_of([] { report_of("<html><body>502"); }), HasSubstr("<html>"));
    EXPECT_THAT(error_of([] { report_of("Not Found\n"); }), HasSubstr("'Not Found'"));
}

TEST(ReportRecognition, ACompressedFileIsNamedWithItsUnpacker) {
    EXPECT_THAT(std::get<reports::Declined>(reading_of("\x1F\x8B\x08")).why.fix, HasSubstr("gunzip"));
    EXPECT_THAT(std::get<reports::Declined>(reading_of("PK\x03\x04")).why.fix, HasSubstr("`unzip"));
}

TEST(ReportRecognition, OtherJsonAndPhpUnitsSettingsAreNoCoverage) {
    for (const std::string text : {R"({"data": {"filename": "a"}})", "<phpunit><testsuites/></phpunit>"}) {
        EXPECT_EQ(std::get<reports::Declined>(reading_of(text)).kind, reports::Declined::Kind::unrelated) << text;
    }
}

TEST(ReportLimits, NoEntityIsExpandedOrLoaded) {
    for (const std::string entity : {R"("ha")", R"(SYSTEM "other.xml")"}) {
        const std::string text = "<!DOCTYPE coverage [<!ENTITY a " + entity + ">]><coverage><sources><source>&a;";
        EXPECT_THAT(error_of([&] { report_of(text); }), HasSubstr("declares an entity"));
    }
}

TEST(ReportLimits, DepthAndLengthAreRefusedByName) {
    std::string deep = "<coverage><packages>";
    for (int i = 0; i < 300; ++i) {
        deep += "<a>";
    }
    EXPECT_THAT(error_of([&] { report_of(deep); }), HasSubstr("limit of 200"));
    const std::string huge(std::size_t{25} << 20, 'x');
    constexpr std::size_t block = std::size_t{4} << 20;
    EXPECT_THAT(error_of([&] { report_of("SF:" + huge, block); }), HasSubstr("limit of 16 MiB"));
    EXPECT_THAT(error_of([&] { report_of("<coverage><packages><package name=\"" + huge, block); }),
                HasSubstr("limit of 16 MiB"));
    EXPECT_THAT(error_of([] { report_of("mode: set\na.go:1.1,9000000.1 1 1\n"); }), HasSubstr("limit of 100,000"));
}

}  // namespace covscope::testing
