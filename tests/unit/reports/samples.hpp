#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "reports/read.hpp"

namespace covscope::testing {

/// Passes the text to the report readers in blocks of `block` bytes, as if it came from a file.
inline reports::Reading reading_of(std::string_view text, std::size_t block = 4096) {
    const auto next = [&] {
        const std::string_view part = text.substr(0, block);
        text.remove_prefix(part.size());
        return part;
    };
    return reports::read({"report", next(), next});
}

/// Parses the text as a report. If no reader accepts it, throws an Error with the reason.
inline Report report_of(std::string_view text, std::size_t block = 4096) {
    reports::Reading reading = reading_of(text, block);
    if (const auto* declined = std::get_if<reports::Declined>(&reading)) {
        throw Error(declined->why);
    }
    return std::get<Report>(std::move(reading));
}

/// The report's totals, in the form "FILES LINES LINES_HIT".
inline std::string totals_of(std::string_view text) {
    const Counts counts = row_for(report_of(text)).counts;
    return std::to_string(counts[0].second) + " " + std::to_string(counts[1].second) + " " +
           std::to_string(counts[2].second);
}

struct FormatSample {
    std::string format;
    /// A report that lists src/a.c with line 3 hit and line 4 missed.
    std::string text;
    /// A well-formed report that lists no lines.
    std::string hollow;
};

inline const std::vector<FormatSample> format_samples{
    {"cobertura",
     "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<coverage line-rate=\"1\">\n<packages><package name=\"p\"><classes>\n"
     "<class filename=\"src/a.c\"><lines>\n<line number=\"3\" hits=\"2\"/>\n<line number=\"4\" hits=\"0\"/>\n"
     "</lines></class></classes></package></packages></coverage>",
     R"(<coverage line-rate="1" lines-valid="82"><packages/></coverage>)"},
    {"lcov", "TN:\nSF:src/a.c\nDA:3,2\nDA:4,0\nLF:2\nLH:1\nend_of_record", "SF:a.c\nLF:9\nLH:9\nend_of_record\n"},
    {"opencover",
     "<CoverageSession><Modules><Module><ModuleName>p</ModuleName>\n<Files><File uid=\"1\" "
     "fullPath=\"src\\a.c\"/></Files>\n"
     "<Classes><Class><Methods><Method><FileRef uid=\"1\"/><SequencePoints>\n<SequencePoint vc=\"2\" sl=\"3\"/>\n"
     "<SequencePoint vc=\"0\" sl=\"4\" fileid=\"1\"/><SequencePoint vc=\"1\" sl=\"16707566\"/>\n"
     "</SequencePoints></Method></Methods></Class></Classes></Module></Modules></CoverageSession>",
     "<CoverageSession><Modules/></CoverageSession>"},
    {"jacoco",
     "<!DOCTYPE report PUBLIC \"-//JACOCO//DTD Report 1.1//EN\" \"report.dtd\">\n<report name=\"r\"><group "
     "name=\"g\">\n"
     "<package name=\"src\"><sourcefile name=\"a.c\">\n<line nr=\"3\" ci=\"4\"/><line nr=\"4\" mi=\"2\" ci=\"0\"/>\n"
     "</sourcefile></package></group></report>",
     R"(<report name="r"><package name="p"><sourcefile name="I.java"/></package></report>)"},
    {"clover",
     "<coverage clover=\"3\"><project>\n<file name=\"a.c\" path=\"src/a.c\">\n<line num=\"3\" truecount=\"0\" "
     "falsecount=\"1\"/>\n"
     "<line num=\"4\" count=\"0\"/></file></project>\n"
     "<testproject><file name=\"t.c\"><line num=\"1\" count=\"1\"/></file></testproject></coverage>",
     R"(<coverage clover="3"><project/></coverage>)"},
    {"microsoft-xml",
     "<results><modules><module name=\"p.dll\"><functions><function><ranges>\n"
     "<range source_id=\"0\" covered=\"partial\" start_line=\"3\"/>\n<range source_id=\"0\" covered=\"no\" "
     "start_line=\"4\"/>\n"
     "</ranges></function></functions>\n<source_files><source_file id=\"0\" path=\"src\\a.c\"/></source_files>\n"
     "</module></modules></results>",
     "<results><modules/></results>"},
    {"go-cover", "mode: set\nsrc/a.c:3.1,3.9 1 1\nsrc/a.c:4.1,4.9 1 0", "mode: atomic\n"},
    {"simplecov",
     "{\"RSpec\": {\n\"coverage\": {\"src/a.c\": {\n\"lines\": [null, null, 2, 0, null]}},\n\"timestamp\": "
     "1700000000}}",
     R"({"RSpec": {"coverage": {}, "timestamp": 1700000000}})"},
};

}  // namespace covscope::testing
