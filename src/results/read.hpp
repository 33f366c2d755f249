#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/name_set.hpp"
#include "model/test_run.hpp"

// Formats are recognised by content. A reader gives nothing for text of another kind, and throws Error, with `path`
// and the line, for text of its own kind that is damaged.
namespace covscope::results {

/// JUnit XML, TRX, NUnit 2 and 3, xUnit, Meson's `testlog.json`, or a saved baseline.
std::optional<TestRun> read_tests(const std::string& path, std::string_view text);

/// Whether a file that starts so is an XML format of those.
bool starts_as_xml_of_tests(std::string_view start);

/// BenchmarkDotNet, Google Benchmark, JMH, pytest-benchmark, Go benchmarks, or SARIF.
std::optional<NameSet> read_names(const std::string& path, std::string_view text);

/// One name on each line. Any text is such a list, unless it is XML, JSON or binary, or its file is
/// named as XML or JSON.
std::optional<NameSet> read_name_list(const std::string& path, std::string_view text);

}  // namespace covscope::results
