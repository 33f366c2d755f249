#pragma once

#include <string>
#include <string_view>

#include "io/documents.hpp"
#include "io/json_input.hpp"
#include "model/name_set.hpp"
#include "model/test_run.hpp"

// Each format has one reader here. The code in read.cpp picks the reader, and sets the result's `path` and `format`.
namespace covscope::results {

void read_junit(const io::XmlElement& root, TestRun& run);
void read_trx(std::string_view text, TestRun& run);
void read_nunit2(const io::XmlElement& root, TestRun& run);
void read_nunit3(const io::XmlElement& root, TestRun& run);
void read_xunit(const io::XmlElement& root, TestRun& run);
bool is_libtest_output(std::string_view text);
void read_libtest(std::string_view text, TestRun& run);
bool is_meson_log(std::string_view text);
void read_meson_log(std::string_view text, TestRun& run);
void read_baseline(const io::JsonInput& input, TestRun& run);

void read_benchmarkdotnet(const io::JsonInput& input, NameSet& set);
void read_google_benchmark(const io::JsonInput& input, NameSet& set);
void read_jmh(const io::JsonInput& input, NameSet& set);
void read_pytest_benchmark(const io::JsonInput& input, NameSet& set);
void read_sarif(const io::JsonInput& input, NameSet& set);

/// Whether the text is output of `go test`, with or without benchmarks.
bool is_go_test_output(std::string_view text);
void read_go_bench(std::string_view text, NameSet& set);

}  // namespace covscope::results
