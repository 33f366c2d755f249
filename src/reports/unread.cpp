#include <array>

#include <fmt/core.h>

#include "base/regex.hpp"
#include "reports/formats.hpp"

namespace covscope::reports {
namespace {

struct UnreadFormat {
    std::string_view name;
    bool (*recognises)(const Head&);
    std::string_view remedy;
};

bool is_json_with(const Head& head, std::string_view key) {
    return head.text.starts_with('{') && contains(head.text, fmt::format("\"{}\"", key));
}

/// Matches the pattern against the start of the file, with white space removed. A JSON format must be recognised by its
/// first keys, since `head` holds only the start of the file. The keys that state the format's name often come at the
/// end.
bool starts_as(const Head& head, std::string_view pattern) {
    constexpr std::size_t enough = 1024;
    std::string start = head.text.substr(0, enough);
    std::erase_if(start, is_space);
    return Regex(pattern).matches_start(start);
}

constexpr std::array unread_formats{
    UnreadFormat{"llvm-cov JSON",
                 [](const Head& head) {
                     return is_json_with(head, "llvm.coverage.json.export") ||
                            starts_as(head, R"x(\{"data":\[\{"(files|functions|totals)")x");
                 },
                 "write lcov with `llvm-cov export -format=lcov` or `cargo llvm-cov --lcov`"},
    UnreadFormat{"Istanbul JSON",
                 [](const Head& head) { return is_json_with(head, "statementMap") || is_json_with(head, "pct"); },
                 "write lcov with `--reporter=lcov` (nyc, c8), `--coverageReporters=lcov` (Jest) or "
                 "`--coverage.reporter=lcov` (Vitest)"},
    UnreadFormat{
        "coverage.py JSON",
        [](const Head& head) { return is_json_with(head, "executed_lines") || is_json_with(head, "show_contexts"); },
        "write Cobertura with `coverage xml`"},
    UnreadFormat{"gcovr JSON",
                 [](const Head& head) { return head.text.starts_with('{') && contains(head.text, "\"gcovr/"); },
                 "write Cobertura with `gcovr --xml FILE`"},
    UnreadFormat{
        "gcov JSON",
        [](const Head& head) { return is_json_with(head, "gcc_version") || is_json_with(head, "unexecuted_block"); },
        "write Cobertura with `gcovr --xml FILE`"},
    UnreadFormat{"gcov's annotated source", [](const Head& head) { return starts_as(head, "-:0:Source:"); },
                 "write Cobertura with `gcovr --xml FILE`, or lcov with `lcov --capture`"},
    UnreadFormat{"gcov's raw data",
                 [](const Head& head) { return head.text.starts_with("adcg") || head.text.starts_with("oncg"); },
                 "write Cobertura with `gcovr --xml FILE`, or lcov with `lcov --capture`"},
    UnreadFormat{"LLVM's profile data",
                 [](const Head& head) {
                     return one_of(head.extension, {".profraw", ".profdata"});
                 },
                 "write lcov with `llvm-cov export -format=lcov` or `cargo llvm-cov --lcov`"},
    UnreadFormat{"V8's raw coverage JSON",
                 [](const Head& head) { return starts_as(head, R"x(\{"result":\[\{"scriptId")x"); },
                 "write lcov with `c8 report --reporter=lcov`"},
    UnreadFormat{"the report of SimpleCov's JSON formatter",
                 [](const Head& head) { return is_json_with(head, "simplecov_version"); },
                 "pass the .resultset.json that SimpleCov writes beside it"},
    UnreadFormat{
        "xccov JSON",
        [](const Head& head) { return is_json_with(head, "lineCoverage") || is_json_with(head, "isExecutable"); },
        "write lcov with `xcrun llvm-cov export -format=lcov -instr-profile Coverage.profdata BINARY`"},
    UnreadFormat{"tarpaulin JSON", [](const Head& head) { return starts_as(head, R"x(\{"files":\[\{"path":\[)x"); },
                 "write lcov with `cargo tarpaulin --out lcov`"},
    UnreadFormat{"Coveralls JSON",
                 [](const Head& head) { return is_json_with(head, "source_files") && is_json_with(head, "coverage"); },
                 "have the tool that wrote it write lcov, as `grcov -t lcov` and `mix coveralls.lcov` do"},
    UnreadFormat{"dotCover's report",
                 [](const Head& head) {
                     return head.extension == ".dcvr" || is_json_with(head, "DotCoverVersion") ||
                            (head.root == "Root" && contains(head.text, "DotCoverVersion="));
                 },
                 "have dotCover write its detailed XML, and convert that with "
                 "`reportgenerator -reports:FILE -targetdir:FOLDER -reporttypes:Cobertura`"},
    UnreadFormat{"PHPUnit's XML coverage",
                 [](const Head& head) {
                     return head.root == "phpunit" && one_of(head.first_child, {"build", "project", "file"});
                 },
                 "write Clover with `phpunit --coverage-clover FILE`"},
    UnreadFormat{
        "coverlet JSON",
        [](const Head& head) { return is_json_with(head, "Lines") && starts_as(head, R"x(\{"[^"]+\.(dll|exe)":)x"); },
        "write Cobertura with `-p:CoverletOutputFormat=cobertura` or `--format cobertura`"},
    UnreadFormat{"scoverage XML", [](const Head& head) { return head.root == "scoverage"; },
                 "pass the cobertura.xml that sbt's `coverageReport` writes in coverage-report/"},
    UnreadFormat{"coverage.py's database", [](const Head& head) { return head.text.starts_with("SQLite format 3"); },
                 "write Cobertura with `coverage xml`"},
    UnreadFormat{"Microsoft's binary coverage data",
                 [](const Head& head) { return head.extension == ".coverage" && !head.text.starts_with('<'); },
                 "write Cobertura with `dotnet-coverage merge FILE -f cobertura`, or collect with "
                 "`--collect \"Code Coverage;Format=cobertura\"`"},
    UnreadFormat{"Visual Studio's coverage data set", [](const Head& head) { return head.root == "CoverageDSPriv"; },
                 "write Cobertura from the .coverage file with `dotnet-coverage merge FILE -f cobertura`"},
    UnreadFormat{"JaCoCo's execution data",
                 [](const Head& head) { return head.extension == ".exec" || head.text.starts_with("\x01\xC0\xC0"); },
                 "write XML with `mvn jacoco:report`, Gradle's `jacocoTestReport`, or `jacococli report --xml`"},
    UnreadFormat{"NCover XML", [](const Head& head) { return head.root == "coverage" && head.first_child == "module"; },
                 "write Cobertura with `reportgenerator -reporttypes:Cobertura`"},
    UnreadFormat{"SonarQube's generic coverage XML",
                 [](const Head& head) { return head.root == "coverage" && head.first_child == "file"; },
                 "have the tool that wrote it write Cobertura or lcov, as `gcovr --xml FILE` does"},
    UnreadFormat{"Mono's profiler XML",
                 [](const Head& head) { return head.root == "coverage" && head.first_child == "assembly"; },
                 "write Cobertura with `reportgenerator -reporttypes:Cobertura`"},
    UnreadFormat{"an XML format with a <coverage> root that is neither Cobertura nor Clover",
                 [](const Head& head) { return head.root == "coverage"; },
                 "have the tool that wrote it write Cobertura or lcov"},
};

}  // namespace

std::optional<Error> unread_format(const std::string& path, const Head& head) {
    for (const UnreadFormat& format : unread_formats) {
        if (format.recognises(head)) {
            return Error({path, 1}, fmt::format("this is {}, which covscope does not read", format.name),
                         std::string(format.remedy));
        }
    }
    return std::nullopt;
}

}  // namespace covscope::reports
