#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/name_set.hpp"
#include "model/test_run.hpp"

// Formats are recognised by content. Each function gives nothing if the text is in none of its formats. It throws
// Error, with `path` and the line, if the text is in one of them but is damaged.
namespace covscope::results {

/// Reads test results: JUnit XML, TRX, NUnit 2 and 3, xUnit, Meson's `testlog.json`, or a saved baseline.
std::optional<TestRun> read_tests(const std::string& path, std::string_view text);

/// Whether `start`, the first bytes of a file, looks like one of the XML formats that `read_tests` reads.
bool starts_as_xml_of_tests(std::string_view start);

/// Reads the benchmark names from BenchmarkDotNet, Google Benchmark, JMH, pytest-benchmark or Go output, or the paths
/// of the analysed files from SARIF.
std::optional<NameSet> read_names(const std::string& path, std::string_view text);

/// Reads one name from each line. Gives nothing if the text is XML, JSON or binary, or if the file's extension says XML
/// or JSON.
std::optional<NameSet> read_name_list(const std::string& path, std::string_view text);

}  // namespace covscope::results
