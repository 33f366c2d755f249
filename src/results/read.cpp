#include "results/read.hpp"

#include <array>

#include "base/lists.hpp"
#include "results/baseline.hpp"
#include "results/formats.hpp"
#include "results/meson.hpp"
#include "results/sniff.hpp"

namespace covscope::results {
namespace {

struct XmlFormat {
    std::string_view name;
    std::string_view root;
    void (*read)(const io::XmlElement&, TestRun&);
};

constexpr std::array xml_formats{
    XmlFormat{"junit", "testsuites", read_junit},     XmlFormat{"junit", "testsuite", read_junit},
    XmlFormat{"nunit3", "test-run", read_nunit3},     XmlFormat{"nunit3", "test-suite", read_nunit3},
    XmlFormat{"nunit2", "test-results", read_nunit2}, XmlFormat{"xunit2", "assemblies", read_xunit},
    XmlFormat{"xunit2", "assembly", read_xunit},
};

struct JsonFormat {
    std::string_view name;
    /// A top-level key that identifies the format. The first row whose key is in the file is used.
    std::string_view key;
    void (*read)(const io::JsonInput&, NameSet&);
};

constexpr std::array json_formats{
    JsonFormat{"benchmarkdotnet", "HostEnvironmentInfo", read_benchmarkdotnet},
    JsonFormat{"benchmarkdotnet", "Benchmarks", read_benchmarkdotnet},
    JsonFormat{"pytest-benchmark", "machine_info", read_pytest_benchmark},
    JsonFormat{"google-benchmark", "benchmarks", read_google_benchmark},
    JsonFormat{"google-benchmark", "context", read_google_benchmark},
    JsonFormat{"jmh", "benchmark", read_jmh},
    JsonFormat{"sarif", "runs", read_sarif},
};

/// Recognises `[]`, which JMH writes as its result when its filter matches no benchmark.
bool is_empty_json_array(std::string_view text) {
    text = trim(text);
    return text.starts_with('[') && trim(text.substr(1)) == "]";
}

}  // namespace

std::optional<TestRun> read_tests(const std::string& path, std::string_view text) {
    TestRun run{.path = path};
    if (is_libtest_output(text)) {
        run.format = "junit";
        read_libtest(text, run);
        return run;
    }
    const std::string_view root = xml_root(text);
    if (root == "TestRun") {
        run.format = "trx";
        read_trx(text, run);
        return run;
    }
    for (const XmlFormat& format : xml_formats) {
        if (format.root == root) {
            run.format = format.name;
            format.read(*io::parse_xml(path, text)->RootElement(), run);
            return run;
        }
    }
    // XML that ends before or inside the name of its root element may be a truncated result file. Parse it, so that the
    // parser throws an error for it.
    if (trim(text).starts_with('<') && (root.empty() || trim(text).ends_with(root))) {
        io::parse_xml(path, text);
    }
    if (is_meson_log(text)) {
        run.format = meson_format;
        read_meson_log(text, run);
        return run;
    }
    if (outer_json_keys(text).contains("format") && contains(text, '"' + std::string(baseline_format) + '"')) {
        run.format = baseline_format;
        read_baseline(io::JsonInput(path, text), run);
        return run;
    }
    return std::nullopt;
}

bool starts_as_xml_of_tests(std::string_view start) {
    // Do not accept xUnit's root `assembly`, since Maven's assembly descriptors and Windows manifests have that root
    // too.
    const std::string_view root = xml_root(start);
    return root == "TestRun" || (has(xml_formats, root, &XmlFormat::root) && root != "assembly");
}

std::optional<NameSet> read_names(const std::string& path, std::string_view text) {
    NameSet set{.path = path};
    const auto keys = outer_json_keys(text);
    for (const JsonFormat& format : json_formats) {
        if (keys.contains(format.key)) {
            set.format = format.name;
            format.read(io::JsonInput(path, text), set);
            return set;
        }
    }
    if (is_empty_json_array(text)) {
        set.format = "jmh";
        return set;
    }
    const std::string_view plain = starts_as_json(text) || !xml_root(text).empty() ? "" : text;
    if (is_go_test_output(plain)) {
        set.format = "go-bench";
        read_go_bench(plain, set);
        return set;
    }
    return std::nullopt;
}

}  // namespace covscope::results
