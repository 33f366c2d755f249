#include <array>

#include <fmt/core.h>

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

constexpr std::array unread_formats{
    UnreadFormat{"llvm-cov JSON",
                 [](const Head& head) {
                     return is_json_with(head, "llvm.coverage.json.export") ||
                            (is_json_with(head, "data") && is_json_with(head, "filename"));
                 },
                 "write lcov with `llvm-cov export -format=lcov` or `cargo llvm-cov --lcov`"},
    UnreadFormat{"Istanbul JSON",
                 [](const Head& head) { return is_json_with(head, "statementMap") || is_json_with(head, "pct"); },
                 "write lcov with `--reporter=lcov` (nyc, c8), `--coverageReporters=lcov` (Jest) or "
                 "`--coverage.reporter=lcov` (Vitest)"},
    UnreadFormat{"coverage.py JSON", [](const Head& head) { return is_json_with(head, "executed_lines"); },
                 "write Cobertura with `coverage xml`"},
    UnreadFormat{"gcovr JSON", [](const Head& head) { return is_json_with(head, "gcovr/format_version"); },
                 "write Cobertura with `gcovr --xml FILE`"},
    UnreadFormat{"coverlet JSON",
                 [](const Head& head) { return is_json_with(head, "Lines") && is_json_with(head, "Branches"); },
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
