#include "results/baseline.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <vector>

#include <fmt/core.h>
#include <json/writer.h>

#include "results/formats.hpp"
#include "results/tests/naming.hpp"

namespace covscope::results {
namespace {

constexpr int baseline_version = 1;
/// The names of the outcomes in a baseline file, in the order of the TestOutcome enum.
constexpr std::array<std::string_view, 3> baseline_outcomes{"passed", "failed", "skipped"};

/// Quotes the text as a JSON string. Bytes that are not UTF-8 are left unchanged, so that a test's name reads back
/// exactly as the runner wrote it.
std::string json_string(std::string_view text) {
    static const Json::StreamWriterBuilder writer = [] {
        Json::StreamWriterBuilder builder;
        builder["emitUTF8"] = true;
        return builder;
    }();
    return Json::writeString(writer, std::string(text));
}

std::string optional_member(std::string_view key, const std::string& value) {
    return value.empty() ? "" : fmt::format("\"{}\": {}, ", key, json_string(value));
}

std::string usual_name(const TestCase& test) {
    return test.suite.empty() ? test.method : test.suite + '.' + test.method;
}

std::string baseline_entry(const TestCase& test) {
    return fmt::format("  [{}, \"{}\"{}]", json_string(test.method),
                       baseline_outcomes[static_cast<std::size_t>(test.outcome)],
                       test.name == usual_name(test) ? "" : ", " + json_string(test.name));
}

void read_baseline_entry(const io::JsonInput& input, const Json::Value& entry, TestCase& test) {
    const bool well_formed = entry.isArray() && entry[0].isString() && (entry.size() == 2 || entry[2].isString());
    const auto* outcome = std::ranges::find(baseline_outcomes, well_formed ? io::scalar_text(entry[1]) : "");
    if (outcome == baseline_outcomes.end()) {
        throw input.error_at(entry, "a test must be [method, outcome] or [method, outcome, name]",
                             "write the baseline again with covscope tests --save");
    }
    test.method = entry[0].asString();
    test.outcome = static_cast<TestOutcome>(outcome - baseline_outcomes.begin());
    test.name = entry.size() == 2 ? usual_name(test) : entry[2].asString();
    test.line = input.line_of(entry);
    group_rust_doc_tests(test);
}

}  // namespace

std::string baseline_text(const TestRuns& runs, const std::string& commit) {
    using SuiteKey = std::tuple<const std::string&, const std::string&, const std::string&, const std::string&>;
    std::map<SuiteKey, Strings> entries_by_suite;
    for (const TestCase* test : tests_in(runs)) {
        entries_by_suite[std::tie(test->suite, test->module, test->target, test->file)].push_back(
            baseline_entry(*test));
    }
    Strings suites;
    for (auto& [key, entries] : entries_by_suite) {
        const auto& [suite, module, target, file] = key;
        std::ranges::sort(entries);
        suites.push_back(" {" + optional_member("suite", suite) + optional_member("module", module) +
                         optional_member("target", target) + optional_member("file", file) + "\"tests\": [\n" +
                         join(entries, ",\n") + "]}");
    }
    return fmt::format("{{\"format\": \"{}\", \"version\": {}, {}\"suites\": [\n{}\n]}}\n", baseline_format,
                       baseline_version, optional_member("commit", commit), join(suites, ",\n"));
}

void read_baseline(const io::JsonInput& input, TestRun& run) {
    const Json::Value& version = io::member(input.root(), "version");
    if (!version.isInt() || version.asInt() < 1) {
        throw input.error_at(input.root(), "the baseline has no valid \"version\"");
    }
    if (version.asInt() > baseline_version) {
        throw input.error_at(version,
                             fmt::format("the baseline has version {}, and this covscope reads up to version {}",
                                         version.asInt(), baseline_version),
                             "upgrade covscope, or save the baseline again with this release");
    }
    run.commit = io::string_member(input.root(), "commit");
    for (const Json::Value& suite : input.array(input.root(), "suites")) {
        const TestCase shared{.suite = io::string_member(suite, "suite"),
                              .module = io::string_member(suite, "module"),
                              .target = io::string_member(suite, "target"),
                              .file = io::string_member(suite, "file")};
        for (const Json::Value& entry : input.array(suite, "tests")) {
            read_baseline_entry(input, entry, run.cases.emplace_back(shared));
        }
    }
}

}  // namespace covscope::results
